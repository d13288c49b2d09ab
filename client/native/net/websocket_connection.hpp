#pragma once

#include <boost/asio/io_context.hpp>
#include <memory>
#include <string>

#include "client/core/session/connection.hpp"
#include "client/native/net/link.hpp"

namespace lullaby::client {

// A Connection over a WebSocket, with or without TLS. Use it only on the io_context's thread.
class WebSocketConnection final : public Connection {
 public:
  // With a `ca_file`, only that authority is trusted. Throws InputError if it cannot be read.
  WebSocketConnection(boost::asio::io_context& io, Link link, const std::string& ca_file,
                      Handler& handler);
  ~WebSocketConnection() override;

  void connect() override;
  void send(std::string bytes) override;
  [[nodiscard]] std::string holdup() const override;
  void disconnect() override;
  void close();  // Like disconnect(), but after what was sent, and the server frees the seat.

  class Attempt;

 private:
  struct Trust;

  boost::asio::io_context& io_;
  Link link_;
  Handler& handler_;
  std::unique_ptr<Trust> trust_;
  std::shared_ptr<Attempt> attempt_;
};

}  // namespace lullaby::client
