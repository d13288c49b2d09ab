#include "server/io/http/http_exchange.hpp"

#include <fmt/format.h>
#include <linux/sockios.h>
#include <netinet/tcp.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>

#include "shared/wire/limits.hpp"

namespace lullaby::server {
namespace {

namespace http = boost::beast::http;

constexpr auto stall_deadline = 120s;             // A proxy with a slow client reads in rare gulps.
constexpr int max_unsent_file_bytes = 32 * 1024;  // Or the kernel would take a copy of it all.

class Exchange : public std::enable_shared_from_this<Exchange> {
 public:
  Exchange(boost::asio::ip::tcp::socket socket, std::shared_ptr<ConnectionLimiter::Slot> slot,
           Responder respond)
      : slot_{std::move(slot)}, socket_{std::move(socket)}, respond_{std::move(respond)} {}

  void start() {
    cancel_after(handshake_deadline);
    http::async_read(socket_, buffer_, request_,
                     [self = shared_from_this()](boost::system::error_code error, std::size_t) {
                       self->on_request(error);
                     });
  }

 private:
  void cancel_after(std::chrono::seconds time) {
    deadline_.expires_after(time);
    deadline_.async_wait([weak = weak_from_this()](boost::system::error_code cancelled) {
      const std::shared_ptr<Exchange> self = weak.lock();
      if (!cancelled && self && self->socket_.is_open()) self->socket_.cancel();
    });
  }

  void on_request(boost::system::error_code error) {
    if (error == boost::asio::error::operation_aborted) {
      reply({http::status::request_timeout,
             fmt::format("no request within {} seconds\n", handshake_deadline.count())});
    } else if (error) {
      reply({http::status::bad_request, error.message() + '\n'});
    } else if (std::optional<Reply> answer = respond_(request_, socket_)) {
      reply(std::move(*answer));
    }
  }

  void reply(Reply answer) {
    response_.result(answer.status);
    response_.set(http::field::content_type, "text/plain; charset=utf-8");
    response_.set("X-Content-Type-Options", "nosniff");
    response_.set("Referrer-Policy", "no-referrer");
    response_.set(http::field::cache_control, "no-store");
    for (const auto& [name, value] : answer.headers) response_.set(name, value);
    response_.keep_alive(false);
    text_ = std::move(answer.text);
    const std::string_view body = answer.file.value_or(text_);
    if (answer.status != http::status::not_modified) response_.content_length(body.size());
    if (request_.method() != http::verb::head) response_.body() = {body.data(), body.size()};
    if (answer.file) {
      begin_download();
    } else {
      cancel_after(handshake_deadline);
    }
    write();
  }

  void write() {
    http::async_write_some(
        socket_, serializer_,
        [self = shared_from_this()](boost::system::error_code error, std::size_t bytes) {
          self->written_ += bytes;
          if (!error && !self->serializer_.is_done()) self->write();
        });
  }

  // Ends a download whose reader has stopped. On a crowded line a healthy one may lose every packet
  // for minutes, so while any is in flight, giving up is left to TCP.
  void watch_progress(std::size_t delivered, std::chrono::seconds stalled_for) {
    constexpr auto interval = 10s;
    deadline_.expires_after(interval);
    deadline_.async_wait([weak = weak_from_this(), delivered,
                          stalled = stalled_for + interval](boost::system::error_code cancelled) {
      const std::shared_ptr<Exchange> self = weak.lock();
      if (cancelled || !self) return;
      int queued = 0;
      int unsent = 0;
      ::ioctl(self->socket_.native_handle(), SIOCOUTQ, &queued);
      ::ioctl(self->socket_.native_handle(), SIOCOUTQNSD, &unsent);
      if (const std::size_t latest = self->written_ - queued;
          latest != delivered || queued > unsent) {
        self->watch_progress(latest, 0s);
      } else if (stalled < stall_deadline) {
        self->watch_progress(delivered, stalled);
      } else {
        self->cut_off();
      }
    });
  }

  // With a reset, so that the kernel lets go of it too.
  void cut_off() {
    const linger none{1, 0};
    ::setsockopt(socket_.native_handle(), SOL_SOCKET, SO_LINGER, &none, sizeof none);
    socket_.close();
  }

  void begin_download() {
    watch_progress(0, 0s);
    ::setsockopt(socket_.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &max_unsent_file_bytes,
                 sizeof max_unsent_file_bytes);
    slot_->give_way_by([weak = weak_from_this()] {
      if (const std::shared_ptr<Exchange> self = weak.lock()) self->cut_off();
    });
  }

  std::shared_ptr<ConnectionLimiter::Slot> slot_;
  boost::asio::ip::tcp::socket socket_;
  Responder respond_;
  boost::asio::steady_timer deadline_{socket_.get_executor()};
  boost::beast::flat_buffer buffer_;
  Request request_;
  std::string text_;
  http::response<http::span_body<const char>> response_;
  http::response_serializer<http::span_body<const char>> serializer_{response_};
  std::size_t written_ = 0;
};

}  // namespace

void answer_one_request(boost::asio::ip::tcp::socket socket,
                        std::shared_ptr<ConnectionLimiter::Slot> slot, Responder respond) {
  std::make_shared<Exchange>(std::move(socket), std::move(slot), std::move(respond))->start();
}

}  // namespace lullaby::server
