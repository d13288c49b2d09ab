#include "client/ui/widgets/text_fit.hpp"

#include <algorithm>
#include <cstddef>

namespace lullaby::client::ui {
namespace {

bool continues_character(char byte) { return (byte & 0xc0) == 0x80; }

// So many bytes from one end, or a few fewer so as not to split a character.
std::string_view end_of(std::string_view text, std::size_t bytes, Keep keep) {
  std::size_t cut = keep == Keep::start ? bytes : text.size() - bytes;
  while (cut > 0 && cut < text.size() && continues_character(text[cut]))
    keep == Keep::start ? --cut : ++cut;
  return keep == Keep::start ? text.substr(0, cut) : text.substr(cut);
}

std::string_view most_that_fits(const Canvas& canvas, std::string_view text, double size,
                                double width, Keep keep) {
  constexpr std::size_t widest_line = 400;
  if (text.size() <= widest_line && canvas.text_width(text, size) <= width) return text;
  std::size_t fits = 0;
  for (std::size_t more = 256; more > 0; more /= 2) {
    if (fits + more <= text.size() &&
        canvas.text_width(end_of(text, fits + more, keep), size) <= width)
      fits += more;
  }
  return end_of(text, fits, keep);
}

}  // namespace

std::string shortened(const Canvas& canvas, std::string_view text, double size, double width,
                      Keep keep) {
  if (most_that_fits(canvas, text, size, width, keep).size() == text.size())
    return std::string{text};
  const std::string part{most_that_fits(canvas, text, size, width - size, keep)};
  return keep == Keep::start ? part + "…" : "…" + part;
}

std::vector<std::string> wrapped(const Canvas& canvas, std::string_view text, double size,
                                 double width, int most_lines) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    if (std::ssize(lines) + 1 >= most_lines) {
      lines.push_back(shortened(canvas, text, size, width));
      break;
    }
    std::string_view line = most_that_fits(canvas, text, size, width, Keep::start);
    if (line.empty()) break;
    if (line.size() < text.size() && line.rfind(' ') != std::string_view::npos)
      line = line.substr(0, line.rfind(' ') + 1);
    lines.emplace_back(line);
    text.remove_prefix(line.size());
  }
  return lines;
}

void draw_fitted(Canvas& canvas, std::string_view text, Vec2 at, double width, TextStyle style) {
  constexpr double smallest = 13;
  // In a few steps, since each size of type costs a page of glyphs.
  while (style.size > smallest && canvas.text_width(text, style.size) > width) {
    style.size = std::max(style.size - 2, smallest);
  }
  canvas.text(shortened(canvas, text, style.size, width), at, style);
}

}  // namespace lullaby::client::ui
