#include "server/io/http/http_exchange.hpp"

#include <fmt/format.h>

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "shared/wire/limits.hpp"

namespace lullaby::server {
namespace {

namespace http = boost::beast::http;

class Exchange : public std::enable_shared_from_this<Exchange> {
 public:
  Exchange(boost::asio::ip::tcp::socket socket, Responder respond)
      : socket_{std::move(socket)}, respond_{std::move(respond)} {}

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
    response_.keep_alive(false);
    response_.body() = std::move(answer.text);
    response_.prepare_payload();
    if (request_.method() == http::verb::head) response_.body().clear();
    cancel_after(handshake_deadline);
    http::async_write(socket_, response_,
                      [self = shared_from_this()](boost::system::error_code, std::size_t) {});
  }

  boost::asio::ip::tcp::socket socket_;
  Responder respond_;
  boost::asio::steady_timer deadline_{socket_.get_executor()};
  boost::beast::flat_buffer buffer_;
  Request request_;
  http::response<http::string_body> response_;
};

}  // namespace

void answer_one_request(boost::asio::ip::tcp::socket socket, Responder respond) {
  std::make_shared<Exchange>(std::move(socket), std::move(respond))->start();
}

}  // namespace lullaby::server
