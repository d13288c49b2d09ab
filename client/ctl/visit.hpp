#pragma once

#include <boost/asio/signal_set.hpp>

#include "client/ctl/visits.hpp"
#include "client/net/client.hpp"

namespace lullaby {

// What every command that joins a room has in common. A subclass says what it does there.
class Visit {
 public:
  explicit Visit(const VisitOptions& options);
  virtual ~Visit() = default;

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

  VisitOptions options_;
  boost::asio::io_context io_{1};
  Client client_;
  std::optional<RoomState> seen_;
  unsigned restarts_ = 0;
  std::optional<LocalTime> lost_at_;
  bool finished_ = false;
};

}  // namespace lullaby
