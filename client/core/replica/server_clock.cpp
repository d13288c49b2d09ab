#include "client/core/replica/server_clock.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace lullaby::client {
namespace {

constexpr std::size_t trips_kept = 128;
constexpr double usual_drift = 20e-6;    // Old bounds loosen at this rate.
constexpr Seconds contradiction = 20ms;  // More than drift explains: one of the machines slept.
constexpr Seconds glide_time = 300ms;
constexpr Seconds too_far_to_glide = 250ms;

}  // namespace

void ServerClock::observe(LocalTime sent, RoomTime server, LocalTime received) {
  const Trip trip{received, server.time_since_epoch() - received.time_since_epoch(),
                  server.time_since_epoch() - sent.time_since_epoch()};
  const Seconds slack = uncertainty_ + contradiction;
  if (trip.least > estimate_ + slack || trip.most < estimate_ - slack) trips_.clear();
  const Seconds shown = offset(received);
  trips_.push_back(trip);
  if (trips_.size() > trips_kept) trips_.pop_front();

  Seconds least = trip.least;
  Seconds most = trip.most;
  for (const Trip& old : trips_) {
    const Seconds loosened = Seconds{received - old.at} * usual_drift;
    least = std::max(least, old.least - loosened);
    most = std::min(most, old.most + loosened);
  }
  estimate_ = (least + most) / 2;
  uncertainty_ = std::chrono::abs(most - least) / 2;
  estimated_at_ = received;
  glide_ = shown - estimate_;
  if (trips_.size() == 1 || std::chrono::abs(glide_) > too_far_to_glide) glide_ = {};

  constexpr std::size_t recent = 16;
  std::vector<Seconds> round_trips;
  for (auto old = trips_.rbegin(); old != trips_.rend() && round_trips.size() < recent; ++old) {
    round_trips.push_back(old->most - old->least);
  }
  std::ranges::sort(round_trips);
  delay_ = round_trips[(round_trips.size() - 1) * 7 / 8] / 2;
}

Seconds ServerClock::offset(LocalTime now) const {
  return estimate_ + glide_ * std::exp(std::min(0.0, (estimated_at_ - now) / glide_time));
}

RoomTime ServerClock::room_time(LocalTime now) const {
  return RoomTime{now.time_since_epoch() + offset(now)};
}

LocalTime::duration ServerClock::ping_interval() const {
  const bool exact = uncertainty_ < 1ms;
  if (trips_.size() < (exact ? 4U : 48U)) return 40ms;
  return exact ? 5s : 1s;
}

}  // namespace lullaby::client
