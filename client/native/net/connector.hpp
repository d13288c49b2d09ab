#pragma once

#include <functional>
#include <list>
#include <memory>
#include <string>
#include <vector>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

namespace lullaby::client {

// Makes a TCP connection to whichever of a host's addresses answers first, as in RFC 8305.
// Use it on the io_context's thread. Destroying it abandons the attempt, without waiting.
class Connector : public std::enable_shared_from_this<Connector> {
 public:
  using Socket = boost::asio::ip::tcp::socket;
  using Addresses = std::vector<boost::asio::ip::tcp::endpoint>;
  using Done = std::function<void(const std::string& failure, Socket socket)>;  // Empty: it worked.

  Connector(boost::asio::io_context& io, Done done);
  Connector(const Connector&) = delete;
  ~Connector();

  void start(const std::string& host, std::uint16_t port);
  void start(Addresses addresses);

  [[nodiscard]] bool looking_up() const { return addresses_.empty(); }

 private:
  struct Lookup;

  void try_next();
  void on_attempt(Socket& socket, boost::system::error_code error);
  void finish(const std::string& failure, Socket socket);

  boost::asio::io_context& io_;
  Done done_;
  std::shared_ptr<Lookup> lookup_;
  Addresses addresses_;
  std::list<Socket> attempts_;
  std::size_t failures_ = 0;
  boost::asio::steady_timer timer_;
};

}  // namespace lullaby::client
