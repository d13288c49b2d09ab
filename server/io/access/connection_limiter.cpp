#include "server/io/access/connection_limiter.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <boost/asio/ip/network_v4.hpp>

#include "shared/base/input_error.hpp"

namespace lullaby::server {
namespace {

namespace ip = boost::asio::ip;

constexpr unsigned short mapped_prefix = 96;

ip::address_v6 as_v6(const ip::address& address) {
  return address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4())
                         : ip::address_v6{address.to_v6().to_bytes()};
}

ip::network_v6 parse_network(const std::string& text) try {
  if (text.find('/') == std::string::npos) return {as_v6(ip::make_address(text)), 128};
  if (text.find(':') != std::string::npos) return ip::make_network_v6(text).canonical();
  const ip::network_v4 network = ip::make_network_v4(text);
  return {as_v6(network.network()),
          static_cast<unsigned short>(mapped_prefix + network.prefix_length())};
} catch (const std::exception&) {
  throw InputError{"a proxy must be an IP address or network, not \"" + text + '"'};
}

}  // namespace

ConnectionLimiter::ConnectionLimiter(const ConnectionLimits& limits)
    : limits_{limits}, proxies_{parse_network("127.0.0.0/8"), parse_network("::1")} {
  for (const std::string& proxy : limits.proxies) proxies_.push_back(parse_network(proxy));
}

std::shared_ptr<ConnectionLimiter::Slot> ConnectionLimiter::accept(const Address& peer) {
  const ip::address_v6 address = as_v6(peer);
  const bool is_proxy = std::ranges::any_of(proxies_, [&](const ip::network_v6& proxy) {
    return ip::network_v6{address, proxy.prefix_length()}.canonical() == proxy;
  });
  const Household household = is_proxy ? std::nullopt : household_of(peer);

  std::function<void()> close_download;
  {
    const std::scoped_lock lock{mutex_};
    const bool address_full = open_.of(household) >= limits_.per_address + limits_.headroom;
    if (address_full || open_.in_all >= limits_.in_all + limits_.headroom) {
      close_download = take_download(address_full ? household : std::nullopt);
      if (!close_download) return nullptr;
    }
    open_.add(household, 1);
  }
  if (close_download) close_download();  // It may destroy its slot, which takes the lock.
  return std::make_shared<Slot>(*this, household);
}

// The newest has the least to lose. With no household, anyone's will do.
std::function<void()> ConnectionLimiter::take_download(const Household& household) {
  const auto newest = std::ranges::find_if(
      downloads_, [&](const Slot* download) { return !household || download->peer_ == household; });
  if (newest == downloads_.end()) return nullptr;
  std::function<void()> close = std::exchange((*newest)->close_, nullptr);
  downloads_.erase(newest);
  return close;
}

// One IPv6 household has a whole /64 to choose from.
ConnectionLimiter::Household ConnectionLimiter::household_of(const Address& address) {
  if (address.is_loopback()) return std::nullopt;
  const ip::address_v6 whole = as_v6(address);
  return whole.is_v4_mapped() ? whole : ip::network_v6{whole, 64}.network();
}

void ConnectionLimiter::Count::add(const Household& household, int change) {
  in_all += change;
  if (!household) return;
  int& count = by_household[*household];
  count += change;
  if (count == 0) by_household.erase(*household);
}

int ConnectionLimiter::Count::of(const Household& household) const {
  const auto found = household ? by_household.find(*household) : by_household.end();
  return found == by_household.end() ? 0 : found->second;
}

ConnectionLimiter::Slot::~Slot() {
  const std::scoped_lock lock{limiter_.mutex_};
  withdraw();
  if (close_) limiter_.downloads_.erase(among_downloads_);
  limiter_.open_.add(peer_, -1);
}

void ConnectionLimiter::Slot::give_way_by(std::function<void()> close) {
  const std::scoped_lock lock{limiter_.mutex_};
  close_ = std::move(close);
  among_downloads_ = limiter_.downloads_.insert(limiter_.downloads_.begin(), this);
}

void ConnectionLimiter::Slot::forwarded_for(const Address& client) {
  if (!peer_) household_ = household_of(client);
}

std::optional<std::string> ConnectionLimiter::Slot::admit(Evict evict) {
  const std::scoped_lock lock{limiter_.mutex_};
  const ConnectionLimits& limits = limiter_.limits_;
  std::list<Slot*>& spectators = limiter_.spectators_;

  const bool address_full = limiter_.admitted_.of(household_) >= limits.per_address;
  if (address_full || limiter_.admitted_.in_all >= limits.in_all) {
    std::string reason = fmt::format("{} is at its limit of {} connections",
                                     address_full ? "your address" : "the server",
                                     address_full ? limits.per_address : limits.in_all);
    if (evict) return reason;
    const auto newest = std::ranges::find_if(spectators, [&](const Slot* spectator) {
      return !address_full || spectator->household_ == household_;
    });
    if (newest == spectators.end()) return reason;
    (*newest)->evict_(reason + ", and a player needs this one");
    (*newest)->withdraw();
  }

  admitted_ = true;
  limiter_.admitted_.add(household_, 1);
  evict_ = std::move(evict);
  if (evict_) among_spectators_ = spectators.insert(spectators.begin(), this);
  return std::nullopt;
}

void ConnectionLimiter::Slot::withdraw() {
  if (!std::exchange(admitted_, false)) return;
  limiter_.admitted_.add(household_, -1);
  if (evict_) limiter_.spectators_.erase(among_spectators_);
}

}  // namespace lullaby::server
