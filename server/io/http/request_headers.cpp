#include "server/io/http/request_headers.hpp"

#include <algorithm>
#include <boost/beast/http/rfc7230.hpp>
#include <boost/url/parse.hpp>

#include "shared/base/text.hpp"

namespace lullaby::server {
namespace {

// HOST[:PORT], without a port that a browser would leave out.
std::string_view site_of(std::string_view authority) {
  for (const std::string_view usual : {":80", ":443"}) {
    if (authority.ends_with(usual)) authority.remove_suffix(usual.size());
  }
  return authority;
}

std::string_view site_in(std::string_view url) {
  const auto parsed = boost::urls::parse_uri(url);
  return parsed ? site_of(parsed->encoded_host_and_port()) : "";
}

}  // namespace

bool has_foreign_origin(const Request& request, std::string_view public_address) {
  using boost::beast::iequals;
  using boost::beast::http::field;
  if (request.count(field::origin) == 0) return false;
  const std::string_view site = site_in(request[field::origin]);
  return site.empty() ||
         !(iequals(site, site_of(request[field::host])) || iequals(site, site_in(public_address)));
}

bool accepts_gzip(const Request& request) {
  namespace http = boost::beast::http;
  using boost::beast::iequals;
  const auto is_refusal = [](const auto& parameter) {
    return iequals(parameter.first, "q") &&
           parameter.second.find_first_not_of("0.") == std::string_view::npos;
  };
  for (const auto& [coding, parameters] : http::ext_list{request[http::field::accept_encoding]}) {
    if (iequals(coding, "gzip"))
      return std::none_of(parameters.begin(), parameters.end(), is_refusal);
  }
  return false;
}

std::optional<boost::asio::ip::address> forwarded_for(const Request& request) {
  const auto [first, last] = request.equal_range("X-Forwarded-For");
  if (first == last) return std::nullopt;
  const std::string_view chain = std::prev(last)->value();
  boost::system::error_code error;
  const auto client = boost::asio::ip::make_address(
      plain_line(chain.substr(chain.rfind(',') + 1), chain.size()), error);
  return error ? std::nullopt : std::optional{client};
}

}  // namespace lullaby::server
