#include "server/io/config/config_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <regex>

#include "shared/base/text.hpp"

namespace lullaby::server {

InputError ConfigLine::error(const std::string& cause) const {
  return InputError{fmt::format("line {} of the config file: {}", number, cause)};
}

std::vector<ConfigLine> read_config(std::istream& file) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  constexpr std::size_t longest_line = 4096;
  const std::regex setting{R"(([\w-]+) *= *(["']?)(.*?)\2( +#.*)?)"};
  std::vector<ConfigLine> lines;
  int number = 0;
  for (std::string text; std::getline(file, text);) {
    ConfigLine line{.number = ++number};
    if (text.size() > longest_line) throw line.error("it is too long");
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    text = plain_line(text, longest_line);
    if (text.empty() || text.starts_with('#')) continue;

    std::smatch parts;
    if (!std::regex_match(text, parts, setting)) throw line.error("expected NAME = VALUE");
    line.name = parts[1];
    line.value = parts[3];
    std::ranges::replace(line.name, '_', '-');
    if (std::ranges::count(lines, line.name, &ConfigLine::name) > 0) {
      throw line.error(line.name + " is already set");
    }
    lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace lullaby::server
