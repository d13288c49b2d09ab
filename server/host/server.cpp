#include "server/host/server.hpp"

#include "server/host/lobby.hpp"
#include "server/host/reachable.hpp"
#include "server/store/archivist.hpp"
#include "shared/base/input_error.hpp"

namespace lullaby {
namespace {

std::set<Turnstile::Address> parse_proxies(const std::vector<std::string>& proxies) {
  std::set<Turnstile::Address> addresses;
  for (const std::string& proxy : proxies) {
    boost::system::error_code error;
    addresses.insert(boost::asio::ip::make_address(proxy, error));
    if (error) throw InputError{"a proxy must be an IP address, not \"" + proxy + '"'};
  }
  return addresses;
}

std::chrono::sys_seconds calendar_date() {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

std::unique_ptr<Keyring> make_keyring(const ServerOptions& options) {
  if (options.open) return nullptr;
  return options.state_dir ? std::make_unique<Keyring>(*options.state_dir)
                           : std::make_unique<Keyring>();
}

}  // namespace

struct Server::Parts {
  explicit Parts(const ServerOptions& options)
      : keyring{make_keyring(options)},
        rules{keyring.get(), options.max_rooms, options.max_spectators, calendar_date},
        turnstile{options.max_connections, options.max_per_address,
                  parse_proxies(options.proxies)} {
    google::protobuf::SetLogHandler(nullptr);  // Or any stranger's bad message would be logged.
    if (options.state_dir)
      archivist = std::make_unique<Archivist>(*options.state_dir, rules.metrics);
    while (shards.size() < options.threads) {
      shards.push_back(std::make_unique<Shard>(rules, archivist.get()));
    }
    lobby.emplace(options, turnstile, keyring.get(), rules.metrics, shards);
  }

  bool stop(Micros patience) {
    lobby->refuse_newcomers();
    for (const std::unique_ptr<Shard>& shard : shards) shard->wind_down(patience);
    for (const std::unique_ptr<Shard>& shard : shards) shard->join();
    return !archivist || archivist->finish();  // While the shards that it answers still exist.
  }

  std::unique_ptr<Keyring> keyring;
  HouseRules rules;
  Turnstile turnstile;
  std::unique_ptr<Archivist> archivist;
  std::vector<std::unique_ptr<Shard>> shards;
  std::optional<Lobby> lobby;
};

Server::Server(const ServerOptions& options) : parts_{std::make_unique<Parts>(options)} {}

Server::~Server() { parts_->stop(0s); }

bool Server::shut_down() {
  constexpr auto longest_lullaby_flight = 6s;
  return parts_->stop(longest_lullaby_flight);
}

std::string Server::address() const {
  return "ws://" + reachable_authority(parts_->lobby->door().endpoint());
}

std::string Server::owners_link(std::string_view room) const {
  const std::string address = "ws://" + local_authority(parts_->lobby->door().endpoint());
  return lullaby::invite(address, room, nullptr).play +
         (parts_->keyring ? '#' + parts_->keyring->owners_key() : "");
}

std::string Server::metrics_address() const {
  const std::optional<Listener>& door = parts_->lobby->metrics_door();
  return door ? "http://" + reachable_authority(door->endpoint()) + "/metrics" : "";
}

Invitation Server::invite(std::string_view room, std::string_view address) const {
  return lullaby::invite(address, room, parts_->keyring.get());
}

}  // namespace lullaby
