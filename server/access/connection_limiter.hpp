#pragma once

#include <boost/asio/ip/address.hpp>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>

namespace lullaby {

// Counts connections, in all and by address. Thread-safe.
class Turnstile {
 public:
  using Address = boost::asio::ip::address;

  struct Ticket {
    std::shared_ptr<void> place;  // Held for as long as the connection lives.
    std::string refusal;          // Empty if admitted.
  };

  // Loopback and the proxies speak for many people, so only the overall limit applies to them.
  Turnstile(int max_connections, int max_per_address, std::set<Address> proxies);

  // Past a limit, a few are still let in to be told why. The rest get no place at all.
  [[nodiscard]] Ticket enter(const Address& address);

 private:
  int max_connections_;
  int max_per_address_;
  std::set<Address> proxies_;

  std::mutex mutex_;
  int admitted_ = 0;
  int being_refused_ = 0;
  std::map<Address, int> by_address_;
};

}  // namespace lullaby
