#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/io/access/invitation.hpp"
#include "server/io/config/server_options.hpp"

namespace lullaby::server {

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
  // In the form that a browser opens.
  [[nodiscard]] Links invite(std::string_view room, std::string_view address) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace lullaby::server
