#include "client/native/net/connector.hpp"

#include <mutex>
#include <thread>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>

namespace lullaby::client {

using boost::asio::ip::tcp;
using boost::system::error_code;

// getaddrinfo() cannot be cancelled, and Asio would wait for it at exit. So it has a thread of its
// own, which may outlive whoever asked.
struct Connector::Lookup {
  std::mutex mutex;
  boost::asio::io_context* asker = nullptr;
};

Connector::Connector(boost::asio::io_context& io, Done done)
    : io_{io}, done_{std::move(done)}, timer_{io} {}

Connector::~Connector() {
  if (!lookup_) return;
  const std::scoped_lock lock{lookup_->mutex};
  lookup_->asker = nullptr;
}

void Connector::start(const std::string& host, std::uint16_t port) {
  error_code is_a_name;
  if (const auto address = boost::asio::ip::make_address(host, is_a_name); !is_a_name) {
    start({{address, port}});
    return;
  }

  timer_.expires_at(std::chrono::steady_clock::time_point::max());
  timer_.async_wait([](error_code) {});  // Keeps the io_context running meanwhile.
  lookup_ = std::make_shared<Lookup>();
  lookup_->asker = &io_;
  std::thread{[lookup = lookup_, weak = weak_from_this(), host, port] {
    boost::asio::io_context own;
    error_code error;
    const auto found = tcp::resolver{own}.resolve(host, std::to_string(port), error);

    const std::scoped_lock lock{lookup->mutex};
    if (lookup->asker == nullptr) return;
    boost::asio::post(*lookup->asker, [weak, found, error] {
      const std::shared_ptr<Connector> self = weak.lock();
      if (self && !found.empty()) {
        self->start({found.begin(), found.end()});
      } else if (self) {
        self->finish("its name cannot be looked up: " + error.message(), Socket{self->io_});
      }
    });
  }}.detach();
}

void Connector::start(Addresses addresses) {
  addresses_ = std::move(addresses);
  try_next();
}

void Connector::try_next() {
  constexpr std::chrono::milliseconds head_start{250};
  if (!done_ || attempts_.size() == addresses_.size()) return;
  const tcp::endpoint& address = addresses_[attempts_.size()];
  Socket& socket = attempts_.emplace_back(io_);
  socket.async_connect(address, [weak = weak_from_this(), &socket](error_code error) {
    if (const std::shared_ptr<Connector> self = weak.lock()) self->on_attempt(socket, error);
  });
  timer_.expires_after(head_start);
  timer_.async_wait([weak = weak_from_this()](error_code cancelled) {
    if (const std::shared_ptr<Connector> self = weak.lock(); self && !cancelled) self->try_next();
  });
}

void Connector::on_attempt(Socket& socket, error_code error) {
  if (!error || ++failures_ == addresses_.size()) {
    finish(error ? error.message() : "", std::move(socket));
  } else {
    try_next();
  }
}

void Connector::finish(const std::string& failure, Socket socket) {
  if (const Done done = std::exchange(done_, nullptr)) done(failure, std::move(socket));
}

}  // namespace lullaby::client
