#include "server/access/turnstile.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lullaby {
namespace {

namespace ip = boost::asio::ip;

constexpr int max_being_refused = 128;

ip::address unmapped(const ip::address& address) {
  if (address.is_v6() && address.to_v6().is_v4_mapped()) {
    return ip::make_address_v4(ip::v4_mapped, address.to_v6());
  }
  return address;
}

// One IPv6 household has a whole /64 to choose from.
ip::address household_of(const ip::address& address) {
  if (address.is_v4()) return address;
  ip::address_v6::bytes_type bytes = address.to_v6().to_bytes();
  std::fill(bytes.begin() + 8, bytes.end(), 0);
  return ip::address_v6{bytes};
}

}  // namespace

Turnstile::Turnstile(int max_connections, int max_per_address, std::set<Address> proxies)
    : max_connections_{max_connections},
      max_per_address_{max_per_address},
      proxies_{std::move(proxies)} {}

Turnstile::Ticket Turnstile::enter(const Address& address) {
  const Address peer = unmapped(address);
  const Address household = household_of(peer);
  const bool exempt = peer.is_loopback() || proxies_.contains(peer);

  const std::scoped_lock lock{mutex_};
  const auto counted = by_address_.find(household);
  Ticket ticket;
  if (admitted_ >= max_connections_) {
    ticket.refusal = fmt::format("the server is at its limit of {} connections", max_connections_);
  } else if (!exempt && counted != by_address_.end() && counted->second >= max_per_address_) {
    ticket.refusal =
        fmt::format("your address is at its limit of {} connections", max_per_address_);
  }

  if (ticket.refusal.empty()) {
    ++admitted_;
    if (!exempt) ++by_address_[household];
    ticket.place.reset(this, [household, exempt](Turnstile* self) {
      const std::scoped_lock leaving{self->mutex_};
      --self->admitted_;
      if (!exempt && --self->by_address_[household] == 0) self->by_address_.erase(household);
    });
  } else if (being_refused_ < max_being_refused) {
    ++being_refused_;
    ticket.place.reset(this, [](Turnstile* self) {
      const std::scoped_lock leaving{self->mutex_};
      --self->being_refused_;
    });
  }
  return ticket;
}

}  // namespace lullaby
