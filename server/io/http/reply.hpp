#pragma once

#include <boost/beast/http/status.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lullaby::server {

// What its views refer to must last as long as the server.
struct Reply {
  boost::beast::http::status status;
  std::string text;
  std::optional<std::string_view> file;  // In place of the text.
  std::vector<std::pair<std::string_view, std::string_view>> headers;
};

}  // namespace lullaby::server
