#include "client/native/net/link.hpp"

#include <fmt/format.h>

#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>

#include "client/core/session/link_text.hpp"
#include "shared/base/input_error.hpp"
#include "shared/base/port.hpp"
#include "shared/room/room_name.hpp"

namespace lullaby::client {
namespace {

// A name that was typed by hand may need it.
std::string percent_encoded(std::string_view text) {
  std::string url;
  for (const unsigned char c : text) {
    url += c > ' ' && c <= '~' ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02X}", c);
  }
  return url;
}

}  // namespace

Link parse_link(std::string_view text) {
  const auto bad_link = [](const std::string& cause) {
    return InputError{"bad link: " + cause + "; a link looks like http://HOST:7707/rooms/NAME#KEY"};
  };
  const LinkText found = find_link(text);
  if (found.url.empty()) throw bad_link("it holds no http://, https://, ws:// or wss:// address");
  const std::string encoded = percent_encoded(found.url);
  const auto url = boost::urls::parse_uri(encoded);
  if (!url) throw bad_link("its address is garbled");
  if (url->encoded_host().empty()) throw bad_link("it names no host");
  if (url->has_port() && port_from(url->port()).value_or(0) == 0)
    throw bad_link("the port must be 1 to 65535");

  boost::urls::url path{*url};
  auto segments = path.segments();
  if (!segments.empty() && segments.back().empty()) segments.pop_back();
  if (segments.size() < 2 || *std::prev(segments.end(), 2) != "rooms") {
    throw bad_link("it names no room");
  }

  using boost::urls::scheme;
  const bool secure = url->scheme_id() == scheme::wss || url->scheme_id() == scheme::https;
  Link link{.secure = secure,
            .host = url->host_address(),
            .port = port_from(url->port()).value_or(secure ? 443 : 80),
            .has_port = url->has_port(),
            .authority = std::string{url->encoded_host_and_port()},
            .room = segments.back(),
            .key = found.key};
  check_room_name(link.room);
  // One spelling for each room, whoever typed the link, so that a proxy can route by it.
  const std::string_view whole_path = path.encoded_path();
  const std::string_view rooms = whole_path.substr(0, whole_path.rfind('/'));
  link.target = fmt::format("{}/{}", rooms, escape_room_name(link.room));
  link.address = fmt::format("{}://{}{}", secure ? "https" : "http", link.authority,
                             rooms.substr(0, rooms.rfind('/')));
  return link;
}

}  // namespace lullaby::client
