#include "client/core/session/link_text.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "shared/base/text.hpp"

namespace lullaby::client {
namespace {

constexpr auto none = std::string_view::npos;

bool is_ascii_alnum(unsigned char c) { return c < 0x80 && std::isalnum(c) != 0; }

std::string lowered(std::string_view text) {
  std::string lower{text};
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

// Where the next link of any kind begins.
std::size_t next_scheme(std::string_view lower, std::size_t from) {
  std::size_t first = none;
  for (const std::string_view scheme : {"ws://", "wss://", "http://", "https://"}) {
    first = std::min(first, lower.find(scheme, from));
  }
  return first;
}

// Our own links spell all of these with %, so only a name typed by hand could end in one.
std::string_view without_closing_marks(std::string_view url) {
  constexpr std::array<std::string_view, 23> marks{" ",  ".", ",", ";", ":",  "!",  "?", "'",
                                                   "\"", "`", ">", "]", "}",  "*",  "(", "”",
                                                   "’",  "»", "“", "…", "。", "」", "）"};
  for (;;) {
    const auto* mark = std::find_if(marks.begin(), marks.end(),
                                    [url](std::string_view each) { return url.ends_with(each); });
    if (mark != marks.end()) {
      url.remove_suffix(mark->size());
    } else if (url.ends_with(')') && url.find('(') == none) {
      url.remove_suffix(1);
    } else {
      return url;
    }
  }
}

// A name typed by hand may hold spaces, and then runs to its key. With no key, only a lone link
// with one word after it, as in "class 3", is taken for such a name.
LinkText link_at_start_of(std::string_view text, bool alone) {
  const std::size_t hash = text.find('#');
  if (hash == none || text[hash - 1] == ' ') {
    return {std::string{without_closing_marks(
        alone && std::count(text.begin(), text.end(), ' ') == 1 ? text
                                                                : text.substr(0, text.find(' ')))}};
  }
  const std::string_view rest = text.substr(hash + 1);
  return {std::string{text.substr(0, hash)},
          lowered(rest.substr(
              0, std::find_if_not(rest.begin(), rest.end(), is_ascii_alnum) - rest.begin()))};
}

}  // namespace

LinkText find_link(std::string_view pasted) {
  const std::size_t last_word = pasted.find_last_not_of(" \r\n");
  const bool one_line = pasted.substr(0, last_word).find('\n') == none;
  const std::string text = plain_line(visible_text(pasted), pasted.size());
  const std::string lower = lowered(text);
  LinkText first;
  for (std::size_t start = next_scheme(lower, 0); start != none;) {
    const std::size_t end = next_scheme(lower, start + 1);
    LinkText link = link_at_start_of(std::string_view{text}.substr(start, end - start),
                                     one_line && start == 0 && end == none);
    if (link.url.find("/rooms/") != none) return link;
    if (first.url.empty()) first = std::move(link);
    start = end;
  }
  return first;
}

}  // namespace lullaby::client
