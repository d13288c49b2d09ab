#include "server/io/net/outbox_stream.hpp"

#include <netinet/tcp.h>
#include <sys/socket.h>

namespace lullaby::server {
namespace {

// Snapshots never queue, so this many are answers that the client asks for and does not read.
constexpr std::size_t max_outbox_packets = 256;

// Without this the kernel would hold minutes of stale snapshots for a slow reader.
constexpr int max_unsent_bytes = 4096;

}  // namespace

OutboxStream::OutboxStream(Socket socket, Owner& owner)
    : socket_{std::move(socket)}, owner_{owner} {
  const int on = 1;
  ::setsockopt(socket_.native_handle(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  ::setsockopt(socket_.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &max_unsent_bytes,
               sizeof max_unsent_bytes);
}

void OutboxStream::send(const Packet& packet) {
  if (closed_) return;
  if (outbox_.empty()) {
    if (write_rest_of(*packet)) return;
    owner_.wait_until_writable();
  }
  if (outbox_.size() < max_outbox_packets) {
    outbox_.push_back(packet);
  } else {
    abort();
  }
}

void OutboxStream::flush() {
  auto next = outbox_.begin();
  while (next != outbox_.end() && write_rest_of(**next)) ++next;
  outbox_.erase(outbox_.begin(), next);
  if (!outbox_.empty()) owner_.wait_until_writable();
}

void OutboxStream::abort() {
  boost::system::error_code ignored;
  socket_.close(ignored);  // NOLINT(bugprone-unused-return-value): it is closed either way.
}

// On a broken socket this reports success: the read that is always in progress will see the error.
bool OutboxStream::write_rest_of(const std::string& packet) {
  const ssize_t sent = ::send(socket_.native_handle(), packet.data() + written_,
                              packet.size() - written_, MSG_DONTWAIT | MSG_NOSIGNAL);
  if (sent < 0 && errno == EAGAIN) return false;
  if (sent < 0 && (errno == ENOBUFS || errno == ENOMEM)) abort();  // A frame would go missing.
  written_ = sent < 0 ? packet.size() : written_ + sent;
  if (written_ < packet.size()) return false;
  written_ = 0;
  return true;
}

}  // namespace lullaby::server
