#include "shared/base/text.hpp"
#include "shared/wire/checks.hpp"
#include "shared/wire/command_wire.hpp"
#include "shared/wire/meadow_wire.hpp"
#include "shared/wire/snapshot_wire.hpp"
#include "shared/wire/tune_wire.hpp"

namespace lullaby {
namespace {

// A snapshot may come from a damaged recording, so nothing in it is trusted as an index or a size.
Seat checked_seat(std::uint32_t seat) { return within(seat, nobody, max_players, "a seat"); }

template <typename Number>
Number bounded(Number value) {
  return within<Number>(value, -1'000'000, 1'000'000, "a length or angle");
}

Millimetres checked_height(Millimetres height) {
  return within(height, min_flower_height, max_flower_height, "a flower's height");
}

Vec2 decode_point(const pb::Point& in) { return {bounded(in.x()), bounded(in.y())}; }

void apply_cannon(const pb::Cannon& in, Cannon& cannon) {
  if (in.has_x_mm()) cannon.x = bounded(in.x_mm());
  if (in.has_speed_mm()) cannon.speed = bounded(in.speed_mm());
  if (in.has_goal_mm()) cannon.goal = bounded(in.goal_mm());
  if (in.has_driver()) cannon.driver = checked_seat(in.driver());
  if (in.has_elevation_centidegrees()) cannon.elevation = bounded(in.elevation_centidegrees());
  if (in.has_elevation_goal_centidegrees()) {
    cannon.elevation_goal = bounded(in.elevation_goal_centidegrees());
  }
  if (in.has_condition()) {
    cannon.condition = static_cast<Condition>(within(in.condition(), 0, 2, "a condition"));
  }
  cannon.wreck = {};
  if (cannon.standing()) return;
  if (in.wreck_size() != 3 * cannon_part_count) throw InputError{"a wreck needs four poses"};
  int next = 0;
  for (Pose& pose : cannon.wreck) {
    for (double* value : {&pose.position.x, &pose.position.y, &pose.angle}) {
      *value = bounded(in.wreck(next++));
    }
  }
}

void apply_flowers(const pb::Snapshot& in, Flowers& flowers) {
  for (const pb::Flower& entry : in.flowers()) {
    Flower& flower = flowers[within<std::size_t>(entry.index(), 0, flowers.size() - 1, "a flower")];
    if (entry.has_height_mm()) flower.height = checked_height(entry.height_mm());
    if (entry.has_goal_mm()) flower.goal = checked_height(entry.goal_mm());
    if (entry.has_mover()) flower.mover = checked_seat(entry.mover());
  }
}

SharedValue<std::vector<Player>> decode_players(const pb::Players& in) {
  within(in.list_size(), 0, max_players, "the number of players");
  std::vector<Player> players;
  for (const pb::Players::Player& entry : in.list()) {
    players.push_back(
        {checked_seat(entry.seat()), plain_line(entry.name(), max_name_bytes), entry.away()});
  }
  return SharedValue{std::move(players)};
}

std::vector<Performance> decode_performances(const pb::Performances& in) {
  within<std::size_t>(in.list_size(), 0, max_performances, "the number of performances");
  std::vector<Performance> performances;
  for (const pb::Performances::Performance& entry : in.list()) {
    performances.push_back({checked_tick(entry.began_tick()), checked_seat(entry.performer())});
    if (entry.has_resumed_from()) {
      performances.back().resumed_from = within<int>(entry.resumed_from(), 0, max_notes, "a note");
    }
  }
  return performances;
}

std::vector<Shot> decode_shots(const pb::Shots& in) {
  within(in.list_size(), 0, max_players, "the number of shots");
  std::vector<Shot> shots;
  for (const pb::Shots::Shot& entry : in.list()) {
    const pb::Shots::Measurement& measured = entry.measured();
    Shot shot{.shooter = checked_seat(entry.shooter()),
              .aim = decode(entry.aim()),
              .origin = decode_point(entry.origin()),
              .measured = {bounded(measured.range()), bounded(measured.apex()),
                           Seconds{bounded(measured.flight_seconds())}}};
    if (entry.has_launched_tick()) shot.launched = checked_tick(entry.launched_tick());
    if (entry.has_ended_tick()) shot.ended = checked_tick(entry.ended_tick());
    shots.push_back(shot);
  }
  return shots;
}

Volley decode_volley(const pb::Volley& in, const RoomState& state) {
  const Score& score = *state.score;
  Launch launch{.tick = state.tick - Ticks{in.ticks_ago()},
                .index = within(in.index(), 0, score.volley_count() - 1, "a volley"),
                .origin = decode_point(in.origin())};
  if (Ticks{in.ticks_into_tune()} != score.launch_after(launch.index) ||
      in.flower_heights_mm_size() != std::ssize(score.beds())) {
    throw InputError{"a volley does not fit the tune"};
  }
  launch.performance = {launch.tick - Ticks{in.ticks_into_tune()}, checked_seat(in.performer())};
  if (in.has_resumed_from()) {
    launch.performance.resumed_from =
        within(in.resumed_from(), 0, score.first_note_of(launch.index + 1) - 1, "a note");
  }
  for (const Millimetres height : in.flower_heights_mm()) {
    launch.flower_heights.push_back(checked_height(height));
  }
  return {score, std::move(launch)};
}

void apply_logs(const pb::Snapshot& in, RoomState& state) {
  for (const pb::Strike& entry : in.strikes()) {
    state.strikes.push_back({state.tick - Ticks{entry.ticks_ago()},
                             within(entry.pitch(), 0, 127, "a pitch"),
                             checked_seat(entry.shooter())});
  }
  for (const pb::Volley& entry : in.volleys()) {
    state.volleys.emplace_back(decode_volley(entry, state));
  }
  for (const pb::Burst& entry : in.bursts()) {
    state.bursts.push_back(
        {state.tick - Ticks{entry.ticks_ago()}, entry.seed(), decode_point(entry.origin())});
  }
  state.forget_the_past();
  within<std::size_t>(state.bursts.size(), 0, max_bursts, "the number of bursts");
}

}  // namespace

void apply_snapshot(const pb::Snapshot& in, RoomState& state) {
  if (in.full()) state = {};
  state.tick = checked_tick(in.tick());
  if (in.has_score()) {
    state.score = SharedValue{decode(in.score())};
    state.things.flowers.assign(state.score->beds().size(), Flower{});
    state.volleys.clear();
  }
  if (state.things.flowers.empty()) throw InputError{"the first snapshot has no tune"};

  apply_flowers(in, state.things.flowers);
  if (in.has_cannon()) apply_cannon(in.cannon(), state.things.cannon);
  if (in.has_meadow()) state.things.meadow = decode(in.meadow());
  if (in.has_performances()) state.performances = decode_performances(in.performances());
  if (in.has_shots()) state.shots = decode_shots(in.shots());
  if (in.has_hushed_tick()) state.hushed = checked_tick(in.hushed_tick());
  if (in.has_players()) state.players = decode_players(in.players());
  if (in.has_spectators()) state.spectators = within(in.spectators(), 0, 1 << 30, "spectators");
  for (const pb::Ack& ack : in.acks()) state.acks[checked_seat(ack.seat())] = ack.sequence();
  apply_logs(in, state);
}

}  // namespace lullaby
