#include "server/io/config/environment_file.hpp"

namespace lullaby::server {
namespace {

constexpr std::string_view blanks = " \t";
constexpr std::string_view line_ends = "\r\n";

bool among(std::string_view characters, char c) {
  return characters.find(c) != std::string_view::npos;
}

bool next_is(std::string_view text, std::string_view characters) {
  return !text.empty() && among(characters, text.front());
}

char take(std::string_view& text) {
  const char first = text.front();
  text.remove_prefix(1);
  return first;
}

void skip(std::string_view& text, std::string_view characters) {
  while (next_is(text, characters)) text.remove_prefix(1);
}

void skip_comment(std::string_view& text) {
  while (!text.empty() && !next_is(text, line_ends)) {
    if (take(text) == '\\' && !text.empty()) text.remove_prefix(1);
  }
}

std::string take_quoted(std::string_view& text) {
  const char quote = take(text);
  std::string value;
  while (!text.empty()) {
    const char c = take(text);
    if (c == quote) break;
    if (quote == '"' && c == '\\' && next_is(text, "\"\\`$\n")) {
      if (const char escaped = take(text); escaped != '\n') value += escaped;
    } else {
      value += c;
    }
  }
  return value;
}

std::string take_bare(std::string_view& text) {
  std::string value;
  std::size_t without_trailing_blanks = 0;
  while (!text.empty() && !next_is(text, line_ends)) {
    const char c = take(text);
    if (c != '\\') {
      value += c;
    } else if (!text.empty()) {
      if (const char escaped = take(text); !among(line_ends, escaped)) value += escaped;
    }
    if (!among(blanks, c)) without_trailing_blanks = value.size();
  }
  return value.substr(0, without_trailing_blanks);
}

std::string take_value(std::string_view& text) {
  std::string value;
  for (skip(text, blanks); next_is(text, "\"'"); skip(text, blanks)) value += take_quoted(text);
  return value + take_bare(text);
}

}  // namespace

std::map<std::string, std::string> read_environment_file(std::string_view text) {
  std::map<std::string, std::string> variables;
  for (skip(text, " \t\r\n"); !text.empty(); skip(text, " \t\r\n")) {
    if (next_is(text, "#;")) {
      skip_comment(text);
      continue;
    }
    const std::string_view name = text.substr(0, text.find_first_of("=\r\n"));
    text.remove_prefix(name.size());
    if (text.empty() || take(text) != '=') continue;
    variables[std::string{name.substr(0, name.find_last_not_of(blanks) + 1)}] = take_value(text);
  }
  return variables;
}

}  // namespace lullaby::server
