#include "server/io/net/connection.hpp"

#include <utility>

#include <fmt/format.h>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "server/io/net/outbox_stream.hpp"
#include "server/io/net/shard.hpp"

namespace lullaby::server {
namespace {

namespace websocket = boost::beast::websocket;
using boost::system::error_code;

// RFC 6455, section 7.4, and IANA's registry.
websocket::close_code close_code_for(const Farewell& farewell) {
  using Code = websocket::close_code;
  if (!farewell.cause) return farewell.try_again ? Code::service_restart : Code::normal;
  switch (*farewell.cause) {
    case Cause::shutdown:
      return Code::service_restart;
    case Cause::full:
    case Cause::storage:
      return Code::try_again_later;
    case Cause::version:
    case Cause::protocol:
      return Code::protocol_error;
    case Cause::size:
      return Code::too_big;
    case Cause::key:
    case Cause::rate:
    case Cause::timeout:
    case Cause::command:
      break;
  }
  return Code::policy_error;
}

class Connection final : public Channel,
                         private OutboxStream::Owner,
                         public std::enable_shared_from_this<Connection> {
 public:
  Connection(Shard& shard, Socket socket, Upgrade& upgrade)
      : shard_{shard},
        stream_{std::move(socket), static_cast<Owner&>(*this)},
        outbox_{stream_.next_layer()},
        guest_{*this, std::move(upgrade.room)},
        slot_{std::move(upgrade.slot)} {}

  void start(const Request& request, const std::optional<Farewell>& refusal) {
    stream_.set_option(websocket::stream_base::timeout{handshake_deadline, silence_deadline, true});
    stream_.read_message_max(0);  // Checked in on_read, where the refusal can be put in words.
    stream_.async_accept(request, [self = shared_from_this(), refusal](error_code error) {
      if (error) {
        self->end(false);
        return;
      }
      if (refusal) {
        self->dismiss(*refusal);
      } else {
        self->expect_hello();
      }
      self->read();
    });
  }

  void send(const Packet& packet) override {
    if (!closing_) outbox_.send(packet);
  }

  [[nodiscard]] bool backed_up() const override { return outbox_.backed_up(); }

  void close(const Farewell& farewell) override {
    if (std::exchange(closing_, true) || !stream_.is_open()) return;
    stream_.async_close(close_code_for(farewell), [self = shared_from_this()](error_code) {});
  }

  std::optional<std::string> claim(bool as_player) override {
    if (as_player) return slot_->admit_player();
    return slot_->admit_spectator([weak = weak_from_this(), &shard = shard_](const auto& reason) {
      shard.post([weak, reason](RoomManager& manager) {
        if (const auto self = weak.lock())
          manager.dismiss(self->guest_, {Cause::full, reason, true});
      });
    });
  }

 private:
  void expect_hello() {
    hello_timer_ =
        std::make_unique<boost::asio::steady_timer>(stream_.get_executor(), handshake_deadline);
    hello_timer_->async_wait([self = shared_from_this()](error_code) {
      if (self->guest_.phase != Guest::Phase::expecting_hello) return;
      self->dismiss({Cause::timeout,
                     fmt::format("no hello within {} seconds", handshake_deadline.count()), true});
    });
  }

  void read() {
    constexpr std::size_t usual_message = 128;
    stream_.async_read_some(
        message_, std::max(usual_message, message_.size()),
        [self = shared_from_this()](error_code error, std::size_t) { self->on_read(error); });
  }

  void on_read(error_code error) {
    if (error) {
      // Any other code is from a page that reloads or reconnects, and will be back for its seat.
      const auto code = stream_.reason().code;
      end(error == websocket::error::closed &&
          (code == websocket::close_code::normal || code == websocket::close_code::none));
      return;
    }
    if (message_.size() > guest_.message_limit()) {
      dismiss(
          {Cause::size, fmt::format("a message may be at most {} bytes", guest_.message_limit())});
    } else if (stream_.is_message_done()) {
      const std::string_view bytes{static_cast<const char*>(message_.data().data()),
                                   message_.size()};
      shard_.with_manager([&](RoomManager& manager) { manager.receive(guest_, bytes); });
      hello_timer_.reset();
    }
    if (closing_ || stream_.is_message_done()) {
      message_.clear();
      if (message_.capacity() > max_small_message_bytes) message_.shrink_to_fit();
    }
    read();
  }

  void dismiss(const Farewell& farewell) {
    shard_.with_manager([&](RoomManager& manager) { manager.dismiss(guest_, farewell); });
  }

  void end(bool said_goodbye) {
    closing_ = true;
    outbox_.abort();
    shard_.with_manager([&](RoomManager& manager) { manager.depart(guest_, said_goodbye); });
    hello_timer_.reset();
    shard_.connection_ended();
  }

  void wait_until_writable() override {
    outbox_.next_layer().async_wait(
        Socket::wait_write, [self = shared_from_this()](error_code error) {
          if (error) return;
          self->outbox_.flush();
          self->shard_.with_manager([&](RoomManager& manager) { manager.drained(self->guest_); });
        });
  }

  // Beast answers pings and swallows empty fragments by itself, out of the manager's sight.
  void about_to_read() override {
    if (!reads_.take(std::chrono::steady_clock::now())) outbox_.abort();
  }

  Shard& shard_;
  websocket::stream<OutboxStream, /*deflateSupported=*/false> stream_;
  OutboxStream& outbox_;
  bool closing_ = false;
  Guest guest_;
  boost::beast::flat_buffer message_;
  TokenBucket reads_{4 * max_messages_per_second, 4 * max_message_burst};
  std::unique_ptr<boost::asio::steady_timer> hello_timer_;
  std::shared_ptr<ConnectionLimiter::Slot> slot_;
};

}  // namespace

void serve_websocket(Shard& shard, boost::asio::io_context& io, Upgrade upgrade) {
  Socket socket{io.get_executor()};
  error_code error;
  if (socket.assign(upgrade.protocol, upgrade.descriptor, error)) {
    ::close(upgrade.descriptor);
    shard.connection_ended();
    return;
  }
  std::make_shared<Connection>(shard, std::move(socket), upgrade)
      ->start(upgrade.request, upgrade.refusal);
}

}  // namespace lullaby::server
