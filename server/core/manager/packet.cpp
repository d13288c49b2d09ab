#include "server/core/manager/packet.hpp"

namespace lullaby::server {
namespace {

// RFC 6455, section 5.2.
constexpr std::uint8_t whole_binary_message = 0x82;
constexpr std::uint8_t two_byte_length = 126;
constexpr std::uint8_t eight_byte_length = 127;

std::size_t length_bytes_after(std::uint8_t marker) {
  if (marker < two_byte_length) return 0;
  return marker == two_byte_length ? 2 : 8;
}

}  // namespace

Packet packet_of(const pb::ServerMessage& message) {
  const std::size_t size = message.ByteSizeLong();
  auto marker = static_cast<std::uint8_t>(std::min<std::size_t>(size, two_byte_length));
  if (size > 0xffff) marker = eight_byte_length;
  const std::size_t length_bytes = length_bytes_after(marker);

  auto packet = std::make_shared<std::string>(2 + length_bytes + size, '\0');
  auto* out = reinterpret_cast<std::uint8_t*>(packet->data());
  *out++ = whole_binary_message;
  *out++ = marker;
  for (std::size_t i = length_bytes; i-- > 0;) *out++ = static_cast<std::uint8_t>(size >> (8 * i));
  message.SerializeWithCachedSizesToArray(out);
  return packet;
}

std::string_view payload_of(const Packet& packet) {
  return std::string_view{*packet}.substr(2 + length_bytes_after((*packet)[1]));
}

}  // namespace lullaby::server
