#include "server/io/http/target.hpp"

#include <boost/url/pct_string_view.hpp>

namespace lullaby::server {
namespace {

// Empty if an escape is broken.
std::string pop_segment(std::string_view& path) {
  const std::size_t slash = path.rfind('/');
  if (slash == std::string_view::npos) return {};
  const auto segment = boost::urls::make_pct_string_view(path.substr(slash + 1));
  path = path.substr(0, slash);
  return segment ? segment->decode() : std::string{};
}

}  // namespace

Target parse_target(std::string_view target) {
  Target parsed{.path = target.substr(0, target.find('?'))};
  if (parsed.path.size() < target.size()) parsed.query = target.substr(parsed.path.size() + 1);

  std::string_view rest = parsed.path;
  const bool is_folder = rest.ends_with('/');
  if (is_folder) rest.remove_suffix(1);
  std::string last = pop_segment(rest);
  if (pop_segment(rest) == "rooms") {
    parsed.room = std::move(last);
  } else {
    parsed.own_garden = is_folder && last != "rooms";
  }
  return parsed;
}

}  // namespace lullaby::server
