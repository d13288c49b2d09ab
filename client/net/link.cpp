#include "client/net/link.hpp"

#include <fmt/format.h>

#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>

#include "shared/base/input_error.hpp"
#include "shared/base/port.hpp"
#include "shared/base/text.hpp"
#include "shared/room/room_name.hpp"

namespace lullaby {
namespace {

// Without a label, spaces, quotes or angle brackets around it, and with a typed name made URL-safe.
std::string tidied(std::string_view pasted) {
  std::string text = plain_line(pasted, pasted.size());
  text.erase(text.find_last_not_of(" \"'>") + 1);
  const std::size_t lead_ends = text.find_last_of(" \"'<", text.find("://"));
  if (lead_ends != std::string::npos) text.erase(0, lead_ends + 1);
  std::string url;
  for (const unsigned char c : text) {
    url += c > ' ' && c <= '~' ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02X}", c);
  }
  return url;
}

}  // namespace

Link parse_link(std::string_view text) {
  const auto bad_link = [](const std::string& cause) {
    return InputError{"bad link: " + cause + "; a link looks like ws://HOST:7707/rooms/NAME#KEY"};
  };
  const std::string tidy = tidied(text);
  const auto url = boost::urls::parse_uri(tidy);
  using boost::urls::scheme;
  if (!url || (url->scheme_id() != scheme::ws && url->scheme_id() != scheme::wss)) {
    throw bad_link("it is not a ws:// or wss:// address");
  }
  if (url->encoded_host().empty()) throw bad_link("it names no host");
  if (url->has_port() && port_from(url->port()).value_or(0) == 0)
    throw bad_link("the port must be 1 to 65535");

  boost::urls::url path{*url};
  auto segments = path.segments();
  if (!segments.empty() && segments.back().empty()) segments.pop_back();
  if (segments.size() < 2 || *std::prev(segments.end(), 2) != "rooms") {
    throw bad_link("it names no room");
  }

  Link link{.secure = url->scheme_id() == scheme::wss,
            .host = url->host_address(),
            .port = url->port(),
            .authority = std::string{url->encoded_host_and_port()},
            .room = segments.back(),
            .key = url->fragment()};
  check_room_name(link.room);
  if (link.port.empty()) link.port = link.secure ? "443" : "80";
  // One spelling for each room, whoever typed the link, so that a proxy can route by it.
  const std::string_view whole_path = path.encoded_path();
  link.target =
      std::string{whole_path.substr(0, whole_path.rfind('/') + 1)} + escape_room_name(link.room);
  link.key = plain_line(link.key, link.key.size());
  if (link.key.ends_with('.') || link.key.ends_with(',')) link.key.pop_back();  // From a sentence.
  return link;
}

}  // namespace lullaby
