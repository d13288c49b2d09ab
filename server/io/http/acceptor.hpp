#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <functional>
#include <string>

#include "shared/base/token_bucket.hpp"

namespace lullaby::server {

// Accepts connections for as long as it lives, backing off while the system has no room for more.
class Acceptor {
 public:
  using Accepted = std::function<void(boost::asio::ip::tcp::socket)>;

  // `address` is HOST:PORT or [IPv6]:PORT. Throws InputError if it is malformed or taken.
  Acceptor(boost::asio::io_context& io, const std::string& address, Accepted accepted);

  [[nodiscard]] const boost::asio::ip::tcp::endpoint& endpoint() const { return endpoint_; }

 private:
  void accept();

  boost::asio::ip::tcp::acceptor acceptor_;
  boost::asio::ip::tcp::endpoint endpoint_;
  boost::asio::steady_timer pause_;
  Accepted accepted_;
  TokenBucket complaints_{1.0 / 30, 1};  // One every 30 s.
};

}  // namespace lullaby::server
