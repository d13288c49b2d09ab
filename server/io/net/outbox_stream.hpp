#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/websocket/teardown.hpp>
#include <functional>
#include <vector>

#include "server/core/manager/packet.hpp"

namespace lullaby::server {

// Naming the executor spares every operation a type-erased copy of it.
using Executor = boost::asio::io_context::executor_type;
using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, Executor>;

// The layer under a Beast WebSocket. Beast's own writes and ready-made packets pass through one
// outbox, so a packet can go straight to the kernel without ever splitting another.
class OutboxStream {
 public:
  using executor_type = Executor;

  class Owner {
   public:
    virtual ~Owner() = default;
    virtual void wait_until_writable() = 0;  // And then call flush().
    virtual void about_to_read() = 0;
  };

  OutboxStream(Socket socket, Owner& owner);

  void send(const Packet& packet);
  void flush();
  void abort();  // Fails the read in progress, which ends the connection.
  [[nodiscard]] bool backed_up() const { return !outbox_.empty(); }

  executor_type get_executor() { return socket_.get_executor(); }
  Socket& next_layer() { return socket_; }

  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    owner_.about_to_read();
    socket_.async_read_some(buffers, std::forward<Handler>(handler));
  }

  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    const Packet bytes = std::make_shared<std::string>(boost::beast::buffers_to_string(buffers));
    send(bytes);
    // Beast answers a client's Close by itself, and nothing may follow that.
    constexpr char close_frame = '\x88';
    closed_ = closed_ || bytes->starts_with(close_frame);
    boost::asio::post(get_executor(),
                      boost::beast::bind_front_handler(std::forward<Handler>(handler),
                                                       boost::system::error_code{}, bytes->size()));
  }

  template <typename Handler>
  friend void async_teardown(boost::beast::role_type role, OutboxStream& stream,
                             Handler&& handler) {
    boost::beast::websocket::async_teardown(role, stream.socket_, std::forward<Handler>(handler));
  }

 private:
  [[nodiscard]] bool write_rest_of(const std::string& packet);

  Socket socket_;
  Owner& owner_;
  std::vector<Packet> outbox_;
  std::size_t written_ = 0;  // Of the first packet.
  bool closed_ = false;
};

}  // namespace lullaby::server
