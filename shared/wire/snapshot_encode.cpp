#include "shared/wire/checks.hpp"
#include "shared/wire/command_wire.hpp"
#include "shared/wire/meadow_wire.hpp"
#include "shared/wire/snapshot_wire.hpp"
#include "shared/wire/tune_wire.hpp"

namespace lullaby {
namespace {

void encode_point(Vec2 point, pb::Point& out) {
  out.set_x(static_cast<float>(point.x));
  out.set_y(static_cast<float>(point.y));
}

void encode_cannon(const Cannon& was, const Cannon& is, pb::Cannon& out) {
  if (is.x != was.x) out.set_x_mm(is.x);
  if (is.speed != was.speed) out.set_speed_mm(is.speed);
  if (is.goal != was.goal) out.set_goal_mm(is.goal);
  if (is.driver != was.driver) out.set_driver(is.driver);
  if (is.elevation != was.elevation) out.set_elevation_centidegrees(is.elevation);
  if (is.elevation_goal != was.elevation_goal) {
    out.set_elevation_goal_centidegrees(is.elevation_goal);
  }
  if (is.condition != was.condition) out.set_condition(static_cast<std::uint32_t>(is.condition));
  if (is.standing()) return;
  for (const Pose& pose : is.wreck) {
    for (const double value : {pose.position.x, pose.position.y, pose.angle}) {
      out.add_wreck(static_cast<float>(value));
    }
  }
}

void encode_flowers(const Flowers& before, const Flowers& flowers, pb::Snapshot& out) {
  for (std::size_t i = 0; i < flowers.size(); ++i) {
    const Flower was = i < before.size() ? before[i] : Flower{};
    const Flower& is = flowers[i];
    if (is == was) continue;
    pb::Flower& flower = *out.add_flowers();
    flower.set_index(static_cast<std::uint32_t>(i));
    if (is.height != was.height) flower.set_height_mm(is.height);
    if (is.goal != was.goal) flower.set_goal_mm(is.goal);
    if (is.mover != was.mover) flower.set_mover(is.mover);
  }
}

void encode_people(const RoomState& was, const RoomState& is, pb::Snapshot& out) {
  if (is.spectators != was.spectators) out.set_spectators(is.spectators);
  if (is.acks != was.acks) {
    for (Seat seat = 1; seat <= max_players; ++seat) {
      if (is.acks[seat] == was.acks[seat]) continue;
      pb::Ack& ack = *out.add_acks();
      ack.set_seat(seat);
      ack.set_sequence(is.acks[seat]);
    }
  }
  if (is.players == was.players) return;
  pb::Players& players = *out.mutable_players();
  for (const Player& player : *is.players) {
    pb::Players::Player& entry = *players.add_list();
    entry.set_seat(player.seat);
    entry.set_name(player.name);
    entry.set_away(player.away);
  }
}

void encode_performances(const std::vector<Performance>& performances, pb::Performances& out) {
  for (const Performance& performance : performances) {
    pb::Performances::Performance& entry = *out.add_list();
    entry.set_began_tick(wire_tick(performance.began));
    entry.set_performer(performance.performer);
    if (performance.resumed_from) entry.set_resumed_from(*performance.resumed_from);
  }
}

void encode_shots(const std::vector<Shot>& shots, pb::Shots& out) {
  for (const Shot& shot : shots) {
    pb::Shots::Shot& entry = *out.add_list();
    entry.set_shooter(shot.shooter);
    encode(shot.aim, *entry.mutable_aim());
    if (!shot.launched) continue;
    entry.set_launched_tick(wire_tick(*shot.launched));
    encode_point(shot.origin, *entry.mutable_origin());
    if (!shot.ended) continue;
    entry.set_ended_tick(wire_tick(*shot.ended));
    entry.mutable_measured()->set_range(shot.measured.range);
    entry.mutable_measured()->set_apex(shot.measured.apex);
    entry.mutable_measured()->set_flight_seconds(shot.measured.flight_time.count());
  }
}

void encode_logs(Tick since, const RoomState& state, pb::Snapshot& out) {
  const auto ago = [&](Tick tick) {
    return static_cast<std::uint32_t>((state.tick - tick).count());
  };
  for (const Strike& strike : state.strikes) {
    if (strike.tick <= since) continue;
    pb::Strike& entry = *out.add_strikes();
    entry.set_ticks_ago(ago(strike.tick));
    entry.set_pitch(strike.pitch);
    entry.set_shooter(strike.shooter);
  }
  for (const SharedValue<Volley>& volley : state.volleys) {
    const Launch& launch = volley->launch;
    if (launch.tick <= since) continue;
    pb::Volley& entry = *out.add_volleys();
    entry.set_ticks_ago(ago(launch.tick));
    entry.set_index(launch.index);
    entry.set_ticks_into_tune(ago(launch.performance.began) - ago(launch.tick));
    entry.set_performer(launch.performance.performer);
    if (const auto note = launch.performance.resumed_from) entry.set_resumed_from(*note);
    encode_point(launch.origin, *entry.mutable_origin());
    entry.mutable_flower_heights_mm()->Add(launch.flower_heights.begin(),
                                           launch.flower_heights.end());
  }
  for (const Burst& burst : state.bursts) {
    if (burst.tick <= since) continue;
    pb::Burst& entry = *out.add_bursts();
    entry.set_ticks_ago(ago(burst.tick));
    entry.set_seed(burst.seed);
    encode_point(burst.origin, *entry.mutable_origin());
  }
}

}  // namespace

void encode_snapshot(const RoomState* baseline, const RoomState& state, pb::Snapshot& out) {
  static const RoomState zeros{.tick = Tick::min()};
  static const Flowers unplanted;
  const RoomState& was = baseline != nullptr ? *baseline : zeros;
  const bool replanted = baseline == nullptr || state.score != was.score;

  out.set_tick(wire_tick(state.tick));
  out.set_full(baseline == nullptr);
  if (replanted) encode(*state.score, *out.mutable_score());
  encode_flowers(replanted ? unplanted : was.things.flowers, state.things.flowers, out);
  if (state.things.cannon != was.things.cannon) {
    encode_cannon(was.things.cannon, state.things.cannon, *out.mutable_cannon());
  }
  if (state.things.meadow != was.things.meadow) encode(state.things.meadow, *out.mutable_meadow());
  if (state.performances != was.performances) {
    encode_performances(state.performances, *out.mutable_performances());
  }
  if (state.shots != was.shots) encode_shots(state.shots, *out.mutable_shots());
  if (state.hushed != was.hushed) out.set_hushed_tick(wire_tick(state.hushed));
  encode_people(was, state, out);
  encode_logs(was.tick, state, out);
}

}  // namespace lullaby
