#pragma once

#include <deque>

#include "shared/base/time.hpp"

namespace lullaby::client {

// Estimates the room's clock from round trips.
//
// The server read its clock at some moment between a ping's leaving and its pong's arrival, so each
// trip bounds the offset from both sides. The estimate is the middle of the tightest bounds. A
// delayed packet only gives loose ones, so no spike can move it.
class ServerClock {
 public:
  void observe(LocalTime sent, RoomTime server, LocalTime received);

  // Room time minus local time. It glides to each new estimate, and jumps only if that is far off.
  [[nodiscard]] Seconds offset(LocalTime now) const;
  [[nodiscard]] RoomTime room_time(LocalTime now) const;

  // A one-way delay that most messages beat.
  [[nodiscard]] Seconds delay() const { return delay_; }

  // Short until the estimate has settled, and longest on a link so quick that one trip is enough.
  [[nodiscard]] LocalTime::duration ping_interval() const;

 private:
  struct Trip {
    LocalTime at;
    Seconds least;  // Bounds on the offset.
    Seconds most;
  };

  std::deque<Trip> trips_;
  Seconds estimate_{};
  Seconds uncertainty_{};
  Seconds glide_{};  // How far the offset was from the estimate at estimated_at_.
  LocalTime estimated_at_;
  Seconds delay_{};
};

}  // namespace lullaby::client
