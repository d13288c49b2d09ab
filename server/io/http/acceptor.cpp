#include "server/io/http/acceptor.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <boost/asio/ip/v6_only.hpp>
#include <boost/url/authority_view.hpp>

#include "shared/base/input_error.hpp"
#include "shared/base/port.hpp"
#include "shared/base/time.hpp"

namespace lullaby::server {

using boost::asio::ip::tcp;

Acceptor::Acceptor(boost::asio::io_context& io, const std::string& address, Accepted accepted)
    : acceptor_{io}, pause_{io}, accepted_{std::move(accepted)} {
  const auto parsed = boost::urls::parse_authority(address);
  if (!parsed || parsed->encoded_host().empty() || !port_from(parsed->port())) {
    throw InputError{fmt::format(
        "cannot listen on \"{}\": expected HOST:PORT, such as 0.0.0.0:7707 or [::]:7707", address)};
  }
  try {
    const tcp::endpoint wanted =
        *tcp::resolver{io}
             .resolve(parsed->host_address(), parsed->port(), tcp::resolver::passive)
             .begin();
    acceptor_.open(wanted.protocol());
    acceptor_.set_option(tcp::acceptor::reuse_address{true});
    if (wanted.address().is_v6()) acceptor_.set_option(boost::asio::ip::v6_only{false});
    acceptor_.bind(wanted);
    acceptor_.listen();
    endpoint_ = acceptor_.local_endpoint();
  } catch (const boost::system::system_error& error) {
    throw InputError{fmt::format("cannot listen on {}: {}", address, error.code().message())};
  }
  accept();
}

void Acceptor::accept() {
  acceptor_.async_accept([this](boost::system::error_code error, tcp::socket socket) {
    if (error == boost::asio::error::operation_aborted) return;
    if (!error) {
      accept();
      accepted_(std::move(socket));
      return;
    }
    // Most likely out of file descriptors. Trying again at once would spin.
    if (complaints_.take(std::chrono::steady_clock::now())) {
      spdlog::warn("cannot accept connections: {}; will keep trying", error.message());
    }
    pause_.expires_after(100ms);
    pause_.async_wait([this](boost::system::error_code cancelled) {
      if (!cancelled) accept();
    });
  });
}

}  // namespace lullaby::server
