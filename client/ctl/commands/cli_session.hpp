#pragma once

#include <boost/asio/signal_set.hpp>

#include "client/ctl/commands/room_commands.hpp"
#include "client/native/net/client.hpp"

namespace lullaby::client::ctl {

// What every command that joins a room has in common. A subclass says what it does there.
class CliSession {
 public:
  explicit CliSession(const SessionOptions& options);
  virtual ~CliSession() = default;

  void run();

 protected:
  // On joining, and on joining again. If the room is `fresh`, it knows nothing of earlier commands.
  virtual void arrived(const RoomState& state, bool fresh) = 0;
  virtual void changed(const RoomState& before, const RoomState& now) = 0;
  virtual void time_is_up() {}

  void submit(Intent intent) { client_.submit(std::move(intent)); }
  void finish() { finished_ = true; }
  [[nodiscard]] Session& session() { return client_.session(); }

 private:
  void observe(Session& session, LocalTime now);

  SessionOptions options_;
  boost::asio::io_context io_{1};
  Client client_;
  std::optional<RoomState> seen_;
  unsigned restarts_ = 0;
  std::optional<LocalTime> lost_at_;
  bool finished_ = false;
};

}  // namespace lullaby::client::ctl
