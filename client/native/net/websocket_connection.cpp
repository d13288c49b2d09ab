#include "client/native/net/websocket_connection.hpp"

#include <fmt/format.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <list>
#include <utility>

#include "client/native/net/connector.hpp"
#include "shared/base/input_error.hpp"
#include "shared/base/text.hpp"

namespace lullaby::client {

// One attempt to connect, and then that connection.
class WebSocketConnection::Attempt {
 public:
  virtual ~Attempt() = default;
  virtual void start() = 0;
  virtual void send(std::string bytes) = 0;
  virtual void end(bool politely) = 0;
  [[nodiscard]] virtual std::string holdup() const = 0;
};

struct WebSocketConnection::Trust {
  boost::asio::ssl::context context{boost::asio::ssl::context::tls_client};
};

namespace {

namespace asio = boost::asio;
namespace websocket = boost::beast::websocket;
using asio::ip::tcp;
using boost::system::error_code;
using TlsSocket = asio::ssl::stream<tcp::socket>;

template <typename Layer>
class AttemptOver final : public WebSocketConnection::Attempt,
                          public std::enable_shared_from_this<AttemptOver<Layer>> {
 public:
  template <typename... TlsContext>
  AttemptOver(Link link, Connection::Handler& handler, asio::io_context& io, TlsContext&... context)
      : link_{std::move(link)}, handler_{&handler}, io_{io}, stream_{io, context...} {}

  void start() override {
    connector_ =
        std::make_shared<Connector>(io_, [this](const std::string& failure, tcp::socket connected) {
          const auto keep_alive = this->shared_from_this();
          connector_.reset();
          if (!failure.empty()) return fail(failure + port_hint());
          socket() = std::move(connected);
          encrypt();
        });
    connector_->start(link_.host, link_.port);
  }

  [[nodiscard]] std::string holdup() const override {
    if (connector_ && connector_->looking_up()) return "this machine cannot look up its name";
    return "the server does not answer" + (stream_.is_open() ? "" : port_hint());
  }

  void send(std::string bytes) override {
    unsent_.push_back(std::move(bytes));
    if (unsent_.size() == 1) write();
  }

  void end(bool politely) override {
    handler_ = nullptr;
    leaving_ = politely && stream_.is_open();
    if (!leaving_) {
      connector_.reset();
      error_code ignored;
      socket().close(ignored);  // NOLINT(bugprone-unused-return-value): it is closed either way.
    } else if (unsent_.empty()) {
      write();
    }
  }

 private:
  static constexpr bool secure = std::is_same_v<Layer, TlsSocket>;

  // A handler that goes on to `next`, unless the step failed or the attempt has been ended.
  template <typename... Results>
  auto then(void (AttemptOver::*next)(Results...)) {
    return [self = this->shared_from_this(), next](error_code error, Results... results) {
      if (error) {
        self->fail(self->explain(error));
      } else if (self->handler_ != nullptr || self->leaving_) {
        std::invoke(next, *self, results...);
      }
    };
  }

  tcp::socket& socket() { return boost::beast::get_lowest_layer(stream_); }

  [[nodiscard]] std::string port_hint() const {
    if (link_.has_port) return "";
    return fmt::format(" (the link has no port, so {} was tried; a server's own is usually 7707)",
                       link_.port);
  }

  void encrypt() {
    error_code ignored;
    socket().set_option(tcp::no_delay{true}, ignored);  // NOLINT(bugprone-unused-return-value)
    if constexpr (secure) {
      SSL* const ssl = stream_.next_layer().native_handle();
      SSL_set1_host(ssl, link_.host.c_str());  // OpenSSL 3 takes a name or an address.
      asio::ip::make_address(link_.host, ignored);
      if (ignored) SSL_set_tlsext_host_name(ssl, link_.host.c_str());
      stream_.next_layer().async_handshake(TlsSocket::client, then(&AttemptOver::upgrade));
    } else {
      upgrade();
    }
  }

  void upgrade() {
    stream_.binary(true);
    stream_.auto_fragment(false);
    stream_.async_handshake(response_, link_.authority, link_.target, then(&AttemptOver::begin));
  }

  void begin() {
    response_ = {};
    handler_->on_connected(std::chrono::steady_clock::now());
    read();
  }

  void read() {
    constexpr std::size_t usual_message = 512;
    stream_.async_read_some(message_, std::max(usual_message, message_.size()),
                            then(&AttemptOver::deliver));
  }

  void deliver(std::size_t /*size*/) {
    const LocalTime now = std::chrono::steady_clock::now();
    if (handler_ != nullptr && stream_.is_message_done()) {
      handler_->on_message({static_cast<const char*>(message_.data().data()), message_.size()},
                           now);
    } else if (handler_ != nullptr) {
      handler_->on_progress(now);
    }
    if (stream_.is_message_done()) message_.clear();
    read();
  }

  void write() {
    if (!unsent_.empty()) {
      stream_.async_write(asio::buffer(unsent_.front()), then(&AttemptOver::written));
    } else if (leaving_) {
      stream_.async_close(websocket::close_code::normal,
                          [self = this->shared_from_this()](error_code) {});
    }
  }

  void written(std::size_t /*size*/) {
    unsent_.pop_front();
    write();
  }

  void fail(const std::string& reason) {
    Connection::Handler* const handler = handler_;
    end(false);
    if (handler != nullptr) handler->on_lost(reason, std::chrono::steady_clock::now());
  }

  std::string explain(error_code error) {
    if constexpr (secure) {
      const long verdict = SSL_get_verify_result(stream_.next_layer().native_handle());
      if (verdict != X509_V_OK) {
        return fmt::format("its certificate cannot be trusted: {}",
                           X509_verify_cert_error_string(verdict));
      }
    }
    if (error != websocket::error::upgrade_declined) return error.message();
    constexpr std::size_t longest_reason = 200;
    return response_[boost::beast::http::field::content_type].starts_with("text/plain")
               ? plain_line(response_.body(), longest_reason)
               : fmt::format("it answered with HTTP status {}{}", response_.result_int(),
                             port_hint());
  }

  Link link_;
  Connection::Handler* handler_;
  asio::io_context& io_;
  std::shared_ptr<Connector> connector_;
  websocket::stream<Layer, /*deflateSupported=*/false> stream_;
  websocket::response_type response_;
  boost::beast::flat_buffer message_;
  std::list<std::string> unsent_;
  bool leaving_ = false;
};

}  // namespace

WebSocketConnection::WebSocketConnection(asio::io_context& io, Link link,
                                         const std::string& ca_file, Handler& handler)
    : io_{io}, link_{std::move(link)}, handler_{handler} {
  if (!link_.secure) return;
  trust_ = std::make_unique<Trust>();
  trust_->context.set_verify_mode(asio::ssl::verify_peer);
  error_code error;
  if (ca_file.empty()) {
    trust_->context.set_default_verify_paths();
  } else if (trust_->context.load_verify_file(ca_file, error)) {
    throw InputError{fmt::format("cannot read a PEM certificate from {}", ca_file)};
  }
}

WebSocketConnection::~WebSocketConnection() { disconnect(); }

void WebSocketConnection::connect() {
  disconnect();
  if (trust_) {
    attempt_ = std::make_shared<AttemptOver<TlsSocket>>(link_, handler_, io_, trust_->context);
  } else {
    attempt_ = std::make_shared<AttemptOver<tcp::socket>>(link_, handler_, io_);
  }
  attempt_->start();
}

void WebSocketConnection::send(std::string bytes) {
  if (attempt_) attempt_->send(std::move(bytes));
}

std::string WebSocketConnection::holdup() const {
  return attempt_ ? attempt_->holdup() : Connection::holdup();
}

void WebSocketConnection::disconnect() {
  if (attempt_) std::exchange(attempt_, nullptr)->end(false);
}

void WebSocketConnection::close() {
  if (attempt_) std::exchange(attempt_, nullptr)->end(true);
}

}  // namespace lullaby::client
