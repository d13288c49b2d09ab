#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/access/invitation.hpp"

namespace lullaby {

struct ServerOptions {
  std::string listen = "127.0.0.1:7707";
  std::string address;                             // What links begin with, if not `listen`.
  std::string metrics_listen;                      // Empty: no metrics are served.
  std::optional<std::filesystem::path> state_dir;  // None: keys and rooms last for this run only.
  unsigned threads = 1;
  bool open = false;

  int max_connections = 19'000;
  int max_per_address = 256;  // A school may have one address.
  int max_rooms = 2'000;
  int max_spectators = 15'000;
  std::optional<int> max_saved_rooms;  // If it is open. None: as many as max_rooms.
  std::vector<std::string> proxies;
  std::function<void()> failed = [] {};  // Called from any thread, if the server cannot go on.
};

// A running server, on threads of its own.
class Server {
 public:
  explicit Server(const ServerOptions& options);  // Throws if it cannot start.
  ~Server();                                      // Stops at once, but saves.

  // Refuses newcomers, lets balls in flight land, saves and says goodbye. Returns within seconds,
  // with whether all went well and every room was saved.
  [[nodiscard]] bool shut_down();

  // ws://HOST:PORT, as others on the network would reach it.
  [[nodiscard]] std::string address() const;
  [[nodiscard]] std::string metrics_address() const;
  // For this process alone. Neither a revocation nor a change of network ends it.
  [[nodiscard]] std::string owners_link(std::string_view room) const;
  [[nodiscard]] Invitation invite(std::string_view room, std::string_view address) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace lullaby
