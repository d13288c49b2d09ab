#include "server/room/room.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "shared/base/overloaded.hpp"

namespace lullaby {

Room::Room(const Keepsake& keepsake, std::uint32_t seed, std::chrono::sys_seconds date_opened)
    : date_opened_{date_opened},
      state_{opening_state(keepsake)},
      physics_{*state_.score, state_.things},
      random_{seed} {
  // Time enough for a reboot, but nobody should be greeted by yesterday's music.
  constexpr auto bookmarks_last = 10min;
  // Every client is back before the first note, however long it had been waiting to try again.
  constexpr Micros rejoining = 4500ms;
  if (!keepsake.bookmarks.empty() && date_opened - keepsake.date < bookmarks_last) {
    // The clock starts far enough on that no performance began before 0.
    state_.tick = now_ = Tick{2 * std::chrono::ceil<Ticks>(max_tune_length)};
    date_opened_ -= now_.time_since_epoch() / 1s * 1s;
    const Micros flight = std::min(state_.score->tune().lead_in, usual_lead_in);
    conductor_.resume(keepsake.bookmarks, now_ + std::chrono::ceil<Ticks>(rejoining - flight));
  }
  snapshot_ = std::make_shared<const RoomState>(state_);
}

Keepsake Room::keepsake() const {
  Keepsake kept = keepsake_of(state_);
  kept.bookmarks = conductor_.bookmarks(now_);
  if (!kept.bookmarks.empty()) kept.date = date();
  return kept;
}

std::chrono::sys_seconds Room::date() const {
  return date_opened_ + std::chrono::floor<std::chrono::seconds>(now_.time_since_epoch());
}

Seat Room::join(const Applicant& applicant, Tick now) {
  Roster::Seats warm;
  for (const Performance& performance : state_.performances) warm.set(performance.performer);
  for (const Shot& shot : state_.shots) warm[shot.shooter] = warm[shot.shooter] || !shot.ended;
  for (const Queued& queued : queue_) warm.set(queued.seat);
  const Seat seat = roster_.seat(applicant, warm);
  if (seat == nobody) return nobody;
  people_changed(now);
  part_with(seat, /*politely=*/false);  // Their old connection may not be known to be dead yet.
  state_.acks[seat] = 0;
  return seat;
}

void Room::connection_lost(Seat seat, Tick now) {
  roster_.hold(seat, now);
  people_changed(now);
  part_with(seat, /*politely=*/false);
}

void Room::leave(Seat seat, Tick now) {
  roster_.free(seat);
  people_changed(now);
  part_with(seat, /*politely=*/true);
}

void Room::set_spectators(int count, Tick now) {
  skip_rest(now);
  state_.spectators = count;
  unpublished_ = newcomer_waiting_ = true;
}

void Room::submit(Seat seat, Command command, Tick now) {
  skip_rest(now);
  Tick earliest = now_ + one_tick;
  for (const Queued& queued : queue_) {
    // A player's own order is kept.
    if (queued.seat == seat && !queued.orphaned) earliest = queued.command.tick;
  }
  command.tick = std::max(earliest, std::min(command.tick, now + max_command_lead));
  const auto place = std::ranges::upper_bound(
      queue_, command.tick, {}, [](const Queued& queued) { return queued.command.tick; });
  queue_.insert(place, {seat, std::move(command)});
}

void Room::wind_down() {
  winding_down_ = true;
  conductor_.launch_nothing_more();
}

void Room::close(bool for_good) {
  for (const Queued& queued : std::exchange(queue_, {})) {
    const auto* choice = std::get_if<ChooseTune>(&queued.command.intent);
    if (choice != nullptr) change_tune(*choice);
  }
  if (for_good) conductor_.hush(now_);
  if (now_ > state_.tick) publish();
}

std::optional<Tick> Room::next_tick() const {
  if (in_motion()) return now_ + one_tick;
  std::optional<Tick> next = roster_.next_expiry();
  if (!queue_.empty()) next = std::min(next.value_or(Tick::max()), queue_.front().command.tick);
  return next;
}

std::vector<Refusal> Room::advance_to(Tick now) {
  std::vector<Refusal> refusals;
  skip_rest(now);
  if (now - now_ > max_catch_up) recover_from_stall(now);
  while (now_ < now) {
    tick(refusals);
    if (now_ < now) skip_rest(now);
  }
  if (unpublished_ && now_ - state_.tick >= snapshot_interval) publish();
  return refusals;
}

bool Room::in_motion() const {
  return unpublished_ || !state_.performances.empty() || !at_rest(state_.things) ||
         !state_.things.cannon.standing() || gunner_.has_shots_waiting() || !physics_.at_rest();
}

// Lets the ticks in which nothing would happen pass without running them.
void Room::skip_rest(Tick now) {
  now_ = std::max(now_, std::min(now, next_tick().value_or(Tick::max()) - one_tick));
}

void Room::people_changed(Tick now) {
  skip_rest(now);
  state_.players = SharedValue{roster_.players()};
  unpublished_ = newcomer_waiting_ = true;
}

// Nothing stays held. A tune is never lost, and after a goodbye nor is anything else they asked
// for.
void Room::part_with(Seat seat, bool politely) {
  let_go(state_.things, seat);
  std::erase_if(queue_, [&](const Queued& queued) {
    if (queued.seat != seat || queued.orphaned) return false;
    const Intent& intent = queued.command.intent;
    return politely ? std::holds_alternative<MoveFlower>(intent) ||
                          std::holds_alternative<DriveCannon>(intent)
                    : !std::holds_alternative<ChooseTune>(intent);
  });
  for (Queued& queued : queue_) queued.orphaned = queued.orphaned || queued.seat == seat;
}

// A strike that no snapshot has shown would now be too old to report, so it is played again.
void Room::recover_from_stall(Tick now) {
  std::erase_if(state_.strikes, [&](const Strike& strike) { return strike.tick > state_.tick; });
  const std::vector<Bookmark> bookmarks = conductor_.bookmarks(state_.tick);
  conductor_.hush(now);
  conductor_.resume(bookmarks, now);
  now_ = now - one_tick;
}

void Room::tick(std::vector<Refusal>& refusals) {
  now_ += one_tick;
  unpublished_ = true;
  if (roster_.free_expired(now_)) state_.players = SharedValue{roster_.players()};

  auto due = queue_.begin();
  for (; due != queue_.end() && due->command.tick <= now_; ++due) {
    const auto& [seat, command, orphaned] = *due;
    if (!orphaned) state_.acks[seat] = command.sequence;
    if (std::optional<std::string> reason = objection(seat, command.intent)) {
      if (!orphaned) refusals.push_back({seat, command.sequence, std::move(*reason)});
    } else {
      carry_out(seat, command.intent);
    }
  }
  queue_.erase(queue_.begin(), due);

  step(state_.things);
  std::vector<Landing> landings;
  physics_.step(now_, state_.things, state_.strikes, landings);
  for (const Landing& landing : landings) gunner_.record(landing, now_);

  gunner_.work(now_);
  if (conductor_.conduct(now_) && has_confetti()) throw_confetti();
}

std::optional<std::string> Room::objection(Seat seat, const Intent& intent) const {
  using Objection = std::optional<std::string>;
  const auto to_flower = [&](int flower) -> Objection {
    if (flower < std::ssize(state_.things.flowers)) return {};
    return fmt::format("there is no flower {}", flower);
  };
  const auto to_firing = [&](bool busy, const char* because) -> Objection {
    if (winding_down_) return "the server is about to restart";
    if (!state_.things.cannon.standing()) return "the cannon is being rebuilt";
    return busy ? Objection{because} : Objection{};
  };
  return std::visit(Overloaded{
                        [&](const MoveFlower& move) { return to_flower(move.flower); },
                        [&](const ReleaseFlower& let) { return to_flower(let.flower); },
                        [&](const Fire&) {
                          return to_firing(state_.performances.size() >= max_performances,
                                           "reloading: four performances are under way");
                        },
                        [&](const Shoot&) {
                          return to_firing(gunner_.is_shooting(seat),
                                           "your last shot is still in the air");
                        },
                        [&](const ThrowConfetti&) {
                          return to_firing(!has_confetti(), "the air is full of confetti");
                        },
                        [](const auto&) { return Objection{}; },
                    },
                    intent);
}

void Room::carry_out(Seat seat, const Intent& intent) {
  std::visit(Overloaded{
                 [&](const Fire&) { conductor_.begin(seat, now_); },
                 [&](const StopMusic&) { conductor_.hush(now_); },
                 [&](const ThrowConfetti&) { throw_confetti(); },
                 [&](const Shoot& shoot) { gunner_.queue(seat, shoot.aim); },
                 [&](const ChooseTune& choice) { change_tune(choice); },
                 [&](const auto&) { steer(state_.things, seat, intent); },
             },
             intent);
}

void Room::change_tune(const ChooseTune& choice) {
  const std::int64_t edition = state_.score->edition();
  const std::int64_t today = date().time_since_epoch().count();
  // A tune that is handed back must be newer than ours, and not from the future.
  if (choice.edition == 0 ? *choice.tune == state_.score->tune()
                          : choice.edition <= edition || choice.edition > today + 24h / 1s) {
    return;
  }
  conductor_.hush(now_);
  state_.volleys.clear();
  const auto next =
      static_cast<std::uint32_t>(std::min<std::int64_t>(std::max(edition + 1, today), UINT32_MAX));
  state_.score = SharedValue{Score{*choice.tune, choice.edition != 0 ? choice.edition : next}};
  state_.things.flowers = plant_flowers(state_.score->beds());
  state_.things.meadow.pokes = 0;
  physics_.replant(*state_.score, state_.things.flowers);
}

bool Room::has_confetti() const {
  const auto live = std::ranges::count_if(
      state_.bursts, [&](const Burst& burst) { return burst.tick + burst_lasts >= now_; });
  return state_.things.cannon.standing() && static_cast<std::size_t>(live) < max_bursts;
}

void Room::throw_confetti() {
  state_.bursts.push_back(
      {now_, static_cast<std::uint32_t>(random_()), state_.things.cannon.muzzle()});
}

void Room::publish() {
  unpublished_ = false;
  if (!std::exchange(newcomer_waiting_, false) && state_ == *snapshot_) return;
  state_.tick = now_;
  state_.forget_the_past();
  snapshot_ = std::make_shared<const RoomState>(state_);
}

}  // namespace lullaby
