// The life of the Venue's rooms: opening, ticking, saving and closing.
#include <spdlog/spdlog.h>

#include <utility>

#include "server/venue/venue.hpp"
#include "shared/room/room_name.hpp"

namespace lullaby {
namespace {

// Rooms are dealt out over this many moments in each tick. With one, the last room would wait for
// all the others; with a moment each, the thread would spend its time waking up.
constexpr unsigned tick_phases = 4;

constexpr auto longest_turn = 1ms;
constexpr int sends_a_turn = 128;
constexpr auto save_delay = 500ms;  // Leaves as long again for writing every room at once.

}  // namespace

Venue::Venue(HouseRules& rules, Archive& archive, Clock clock, std::uint64_t seed)
    : rules_{rules}, archive_{archive}, clock_{std::move(clock)}, random_{seed} {}

void Venue::open(const std::string& name, const Archive::Result& loaded) {
  const auto found = rooms_.find(name);
  if (found == rooms_.end()) return;  // The venue closed meanwhile.
  Booking& booking = found->second;
  if (const auto* failure = std::get_if<Archive::Failure>(&loaded)) {
    const char* reason = *failure == Archive::Failure::unreadable
                             ? "the server cannot read this room's files"
                             : "the server is at its limit of saved rooms, so it opens no new one";
    for (Guest* guest : std::vector{booking.waiting})
      dismiss(*guest, {Cause::storage, reason, true});
    close(booking);
    return;
  }
  using Phases = std::chrono::duration<std::int64_t, std::ratio<1, 60L * tick_phases>>;
  const auto opened = std::chrono::floor<Ticks>(clock_().time_since_epoch()) - snapshot_interval -
                      Phases{rooms_opened_++ % (tick_phases * snapshot_interval.count())};
  booking.party.emplace(
      std::get<Keepsake>(loaded),
      Party::Opening{random_(), LocalTime{std::chrono::ceil<LocalTime::duration>(opened)},
                     rules_.date()},
      tally_);
  booking.saved = booking.party->room().keepsake();
  booking.saved.bookmarks = std::get<Keepsake>(loaded).bookmarks;  // Stale ones must go, too.
  spdlog::debug("room {} opened", escape_room_name(name));
  for (Guest* guest : std::exchange(booking.waiting, {})) admit(*guest, booking);
  if (booking.party->deserted()) close(booking);
}

std::optional<LocalTime> Venue::next_work() const {
  if (!audiences_behind_.empty()) return LocalTime{};
  if (agenda_.empty()) return std::nullopt;
  return agenda_.begin()->first;
}

void Venue::work() {
  LocalTime now = clock_();
  const LocalTime turn_ends = now + longest_turn;
  while (!agenda_.empty() && agenda_.begin()->first <= now && now < turn_ends) {
    wake(*agenda_.begin()->second, now);
    now = clock_();
  }
  // All the physics and then all the sending: each runs faster with the caches to itself.
  for (Booking* booking : just_ticked_) booking->party->serve_players();
  just_ticked_.clear();
  serve_audiences();
  rules_.metrics.add(std::exchange(tally_, {}));
}

void Venue::schedule(Booking& booking) {
  std::optional<LocalTime> at = booking.party->next_tick();
  if (booking.save_at && (!at || booking.save_at < at)) at = booking.save_at;
  if (at == booking.wake_at) return;
  if (booking.wake_at) agenda_.erase({*booking.wake_at, &booking});
  if (at) agenda_.emplace(*at, &booking);
  booking.wake_at = at;
}

void Venue::wake(Booking& booking, LocalTime now) {
  Party& party = *booking.party;
  if (const std::optional<LocalTime> due = party.next_tick(); due && *due <= now) {
    for (const Refusal& refusal : party.tick(now)) {
      if (Guest* player = party.player_at(refusal.seat)) {
        refuse(*player, refusal.sequence, refusal.reason);
      }
    }
    rules_.metrics.ticked(now - *due, clock_() - now);
    just_ticked_.push_back(&booking);
    if (!booking.save_at) {
      booking.save_at = now + save_delay;
    } else if (booking.save_at <= now + one_tick) {
      save(booking);  // Rather than wake again just for that.
    }
  } else if (booking.save_at && booking.save_at <= now) {
    save(booking);
  }

  if (party.deserted() || (winding_down_ && party.room().landed())) {
    close(booking);
    return;
  }
  if (party.audience().behind() && !std::exchange(booking.audience_queued, true)) {
    audiences_behind_.push_back(&booking);
  }
  schedule(booking);
}

void Venue::serve_audiences() {
  for (int budget = sends_a_turn; budget > 0 && !audiences_behind_.empty();) {
    Booking& booking = *audiences_behind_.front();
    audiences_behind_.pop_front();
    booking.party->serve_audience(budget);
    booking.audience_queued = booking.party->audience().behind();
    if (booking.audience_queued) audiences_behind_.push_back(&booking);
  }
}

void Venue::save_all() {
  for (auto& [name, booking] : rooms_) {
    if (booking.party) save(booking, /*again=*/true);
  }
}

void Venue::save(Booking& booking, bool again) {
  booking.save_at.reset();
  Keepsake keepsake = booking.party->room().keepsake();
  if (keepsake == booking.saved && !again) return;
  archive_.save(booking.name, keepsake, keepsake.score != booking.saved.score);
  booking.saved = std::move(keepsake);
}

void Venue::close(Booking& booking) {
  if (booking.party) {
    booking.party->close();
    save(booking, /*again=*/booking.saved.score->edition() != 0);  // In case its tune was deleted.
  }
  for (Guest* guest : booking.party ? booking.party->guests() : booking.waiting) {
    drained(*guest);  // So that spectators, too, hear of the last strike.
    dismiss(*guest, {.reason = "the server is restarting", .try_again = true});
  }
  if (booking.wake_at) agenda_.erase({*booking.wake_at, &booking});
  std::erase(just_ticked_, &booking);
  std::erase(audiences_behind_, &booking);
  spdlog::debug("room {} closed", escape_room_name(booking.name));
  rooms_.erase(rooms_.find(booking.name));
  --rules_.open_rooms;
  --tally_.rooms;
  rules_.metrics.add(std::exchange(tally_, {}));
}

void Venue::wind_down() {
  winding_down_ = true;
  for (auto next = rooms_.begin(); next != rooms_.end();) {
    Booking& booking = (next++)->second;
    if (booking.party && booking.party->room().physics().balls_in_flight()) {
      booking.party->room().wind_down();
    } else {
      close(booking);
    }
  }
}

void Venue::close_all() {
  while (!rooms_.empty()) close(rooms_.begin()->second);
}

}  // namespace lullaby
