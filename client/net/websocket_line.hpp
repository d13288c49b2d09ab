#pragma once

#include <boost/asio/io_context.hpp>
#include <memory>
#include <string>

#include "client/net/link.hpp"
#include "client/session/line.hpp"

namespace lullaby {

// A Line over a WebSocket, with or without TLS. Use it only on the io_context's thread.
class WebSocketLine final : public Line {
 public:
  // With a `ca_file`, only that authority is trusted. Throws InputError if it cannot be read.
  WebSocketLine(boost::asio::io_context& io, Link link, const std::string& ca_file,
                Listener& listener);
  ~WebSocketLine() override;

  void dial() override;
  void send(std::string bytes) override;
  [[nodiscard]] std::string holdup() const override;
  void hang_up() override;
  void say_goodbye();  // Like hang_up(), but after what was sent, and the server frees the seat.

  class Call;

 private:
  struct Trust;

  boost::asio::io_context& io_;
  Link link_;
  Listener& listener_;
  std::unique_ptr<Trust> trust_;
  std::shared_ptr<Call> call_;
};

}  // namespace lullaby
