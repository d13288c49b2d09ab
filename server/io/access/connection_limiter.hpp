#pragma once

#include <functional>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/network_v6.hpp>

namespace lullaby::server {

struct ConnectionLimits {
  int in_all = 1;
  int per_address = 1;
  int headroom = 0;  // Beyond either limit, for those who have not said hello or are being refused.
  std::vector<std::string> proxies;  // Addresses or networks. Loopback is always one.
};

// Counts connections, in all and by address. At a limit, a player takes a spectator's place, so no
// audience can keep players out. Any newcomer takes a download's. Thread-safe.
class ConnectionLimiter {
 public:
  using Address = boost::asio::ip::address;
  class Slot;
  using Evict = std::function<void(const std::string& reason)>;

  explicit ConnectionLimiter(const ConnectionLimits& limits);  // Throws InputError at a bad proxy.

  // To be held for as long as the socket is open. None if not even a refusal can be afforded.
  [[nodiscard]] std::shared_ptr<Slot> accept(const Address& peer);

 private:
  using Household = std::optional<boost::asio::ip::address_v6>;  // None: it speaks for many people.

  struct Count {
    void add(const Household& household, int change);
    [[nodiscard]] int of(const Household& household) const;

    int in_all = 0;
    std::map<boost::asio::ip::address_v6, int> by_household;
  };

  [[nodiscard]] std::function<void()> take_download(const Household& household);
  [[nodiscard]] static Household household_of(const Address& address);

  ConnectionLimits limits_;
  std::vector<boost::asio::ip::network_v6> proxies_;
  std::mutex mutex_;
  Count open_;
  Count admitted_;
  std::list<Slot*> spectators_;  // Newest first.
  std::list<Slot*> downloads_;   // Likewise.
};

class ConnectionLimiter::Slot {
 public:
  Slot(ConnectionLimiter& limiter, const Household& peer)
      : limiter_{limiter}, peer_{peer}, household_{peer} {}
  Slot(const Slot&) = delete;
  ~Slot();

  void forwarded_for(const Address& client);  // Believed only of a proxy.

  // Both give the reason if they refuse. `evict` runs on any thread, and must not wait.
  [[nodiscard]] std::optional<std::string> admit_player() { return admit(nullptr); }
  [[nodiscard]] std::optional<std::string> admit_spectator(Evict evict) {
    return admit(std::move(evict));
  }

  // Marks a download. accept() calls `close` if it needs the descriptor.
  void give_way_by(std::function<void()> close);

 private:
  friend ConnectionLimiter;

  [[nodiscard]] std::optional<std::string> admit(Evict evict);
  void withdraw();

  ConnectionLimiter& limiter_;
  Household peer_;
  Household household_;
  bool admitted_ = false;
  Evict evict_;
  std::list<Slot*>::iterator among_spectators_;
  std::function<void()> close_;
  std::list<Slot*>::iterator among_downloads_;
};

}  // namespace lullaby::server
