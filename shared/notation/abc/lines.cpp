#include "shared/notation/abc/lines.hpp"

#include <algorithm>

namespace lullaby::abc {
namespace {

std::string_view take_raw_line(std::string_view& text) {
  const std::string_view line = text.substr(
      0, std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin());
  text.remove_prefix(line.size());
  if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
  return line;
}

bool is_field(std::string_view line) {
  if (line.size() < 2 || line[1] != ':') return false;
  const int letter = line[0] | 0x20;
  // Music may begin with a note and a repeat sign, as in "G:|".
  const bool note = (letter >= 'a' && letter <= 'g') || line[0] == 'z';
  if (note && (line.substr(2).starts_with('|') || line.substr(2).starts_with(':'))) return false;
  return (letter >= 'a' && letter <= 'z') || line[0] == '+';
}

Line field_line(char field, std::string_view value) {
  std::size_t comment = value.find('%');
  while (comment != std::string_view::npos && comment > 0 && value[comment - 1] == '\\') {
    comment = value.find('%', comment + 1);
  }
  return {Line::Kind::field, field, trimmed(value.substr(0, comment))};
}

}  // namespace

Line take_line(std::string_view& text) {
  std::string_view line = trimmed(take_raw_line(text));
  if (line.starts_with("\ufeff")) line.remove_prefix(3);  // Files get joined into books.
  if (line.empty()) return {};
  if (is_field(line)) return field_line(line[0], line.substr(2));
  if (line[0] != '%') return {Line::Kind::text, '\0', line};
  if (line.starts_with("%%begin")) {
    while (!text.empty() && !trimmed(take_raw_line(text)).starts_with("%%end")) {
    }
  } else if (line.starts_with("%%")) {
    return field_line('I', line.substr(2));
  }
  return {Line::Kind::comment};
}

std::string_view trimmed(std::string_view text) {
  const auto is_space = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

}  // namespace lullaby::abc
