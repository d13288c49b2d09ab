#include "client/core/stage/stage.hpp"

#include <algorithm>
#include <utility>

#include "client/core/stage/ball_painter.hpp"
#include "shared/room/objections.hpp"

namespace lullaby::client {
namespace {

Seconds age_of(const std::optional<RoomTime>& moment, RoomTime now) {
  return moment ? std::max(Seconds{}, now - *moment) : long_ago;
}

}  // namespace

Seat Stage::Handling::update(bool moving, Seat mover, RoomTime now) {
  constexpr Seconds linger = 400ms;  // A drag pauses often.
  if (moving) *this = {mover, now};
  return now >= at && now - at < linger ? by : nobody;
}

Picture& Stage::present(const Viewpoint& view) {
  notice_changes(view);
  motion_.advance(view);
  firing_.advance(view, motion_);
  soundtrack_.advance(view, motion_.things(), firing_);

  picture_.balls.clear();
  picture_.stars.clear();
  paint_garden(view);
  paint_arcs(view);
  paint_balls(view, motion_, firing_, picture_);
  paint_remnants(view.now);
  paint_toys(view);
  paint_room(view);
  return picture_;
}

void Stage::notice_changes(const Viewpoint& view) {
  const RoomState& state = view.replica.latest();
  const bool restarted =
      std::exchange(restarts_, view.replica.restarts()) != view.replica.restarts();
  if (restarted) {
    soundtrack_.cue_afresh();
    planted_at_ = rebuilt_at_ = poked_at_ = std::nullopt;
    pokes_ = state.things.meadow.pokes;
    remnants_ = {};
    picture_.cannon.wrecked = false;
  } else {
    if (state.hushed != hushed_) remnants_ = {picture_.balls, picture_.stars, view.now};
    if (state.score != score_) planted_at_ = view.now;
  }
  if (restarted || state.score != score_) {
    motion_.replanted();
    firing_ = {};
    moving_ = {};
  }
  if (restarted || state.tick != latest_tick_) active_at_ = view.now;
  score_ = state.score;
  hushed_ = state.hushed;
  latest_tick_ = state.tick;
}

void Stage::paint_garden(const Viewpoint& view) {
  const RoomState& state = view.replica.latest();
  const Cannon& cannon = motion_.things().cannon;
  if (picture_.cannon.wrecked && cannon.standing()) rebuilt_at_ = view.now;
  picture_.cannon = {
      .poses = motion_.cannon_poses(),
      .wrecked = !cannon.standing(),
      .reloading = firing_.reloading(state),
      .since_dry_fire = age_of(firing_.last_dry_fire(), view.now),
      .since_rebuilt = age_of(rebuilt_at_, view.now),
      .driver = driving_.update(cannon.standing() && cannon.speed != 0, cannon.driver, view.now)};

  picture_.since_planted = age_of(planted_at_, view.now);
  picture_.flowers.clear();
  for (const Bed& bed : state.score->beds()) {
    const auto index = static_cast<int>(picture_.flowers.size());
    const Flower& flower = motion_.things().flowers[index];
    const double height = motion_.flower_height(index);
    const bool moving = std::abs(height - metres(flower.goal)) > 0.01;
    picture_.flowers.push_back({.centre = {bed.x, height},
                                .radius = bed.radius,
                                .pitch = bed.pitch,
                                .mover = moving_[index].update(moving, flower.mover, view.now)});
  }
}

void Stage::paint_arcs(const Viewpoint& view) {
  picture_.arcs.clear();
  if (picture_.cannon.wrecked) return;
  const Score& score = *view.replica.latest().score;
  const Volley next{score, Launch{.tick = Tick{score.launch_after(0)},
                                  .origin = muzzle_of(picture_.cannon.poses[barrel_part]),
                                  .flower_heights = motion_.flower_heights()}};
  for (const Ball& ball : next.balls) {
    picture_.arcs.push_back({ball.flight, ball.strikes - ball.launched, ball.pitch});
  }
}

void Stage::paint_remnants(RoomTime now) {
  constexpr Seconds fade = 350ms;
  const double left = 1 - (now - remnants_.since) / fade;
  if (left <= 0 || left > 1) return;
  for (BallPicture ball : remnants_.balls) {
    ball.opacity *= left;
    if (ball.shooter == nobody) picture_.balls.push_back(ball);
  }
  for (StarPicture star : remnants_.stars) {
    star.life *= static_cast<float>(left);
    if (star.pitch != 0) picture_.stars.push_back(star);
  }
}

void Stage::paint_toys(const Viewpoint& view) {
  constexpr Seconds result_shown_for = 12s;
  const RoomState& state = view.replica.latest();

  picture_.bursts.clear();
  for (const Burst& burst : state.bursts) {
    const Seconds age = view.now - burst.tick;
    if (age >= 0s && age < burst_lasts) picture_.bursts.push_back({burst.seed, burst.origin, age});
  }

  picture_.shot.reset();
  picture_.aiming_locked =
      is_shooting(state, view.seat) || std::ranges::any_of(view.pending, [](const Pending& sent) {
        return std::holds_alternative<Shoot>(sent.command.intent);
      });
  for (const Shot& shot : state.shots) {
    if (!shot.launched || (shot.ended && view.now - *shot.ended > result_shown_for)) continue;
    if (picture_.shot && picture_.shot->shooter == view.seat) continue;
    picture_.shot = {shot.shooter, shot.aim, shot.origin};
    if (shot.ended) picture_.shot->measured = shot.measured;
  }

  Meadow& meadow = picture_.meadow.state = motion_.things().meadow;
  meadow.hopper.position = motion_.hopper_position();
  if (meadow.pokes > pokes_) poked_at_ = view.now;
  pokes_ = meadow.pokes;
  picture_.meadow.tick_part = motion_.meadow_tick_part();
  picture_.meadow.since_poked = age_of(poked_at_, view.now);
}

void Stage::paint_room(const Viewpoint& view) {
  const RoomState& state = view.replica.latest();
  const bool had_shot = std::exchange(shot_shown_, picture_.shot.has_value());
  picture_.presence = Presence::present;
  picture_.own_seat = view.seat;
  picture_.spectators = state.spectators;
  picture_.players.clear();
  for (const Player& player : *state.players) {
    picture_.players.push_back({player.seat, player.name, player.away});
  }
  picture_.title = state.score->tune().title;
  picture_.progress.clear();
  for (const Performance& performance : state.performances) {
    picture_.progress.push_back(
        std::clamp((view.now - performance.began) / state.score->length(), 0.0, 1.0));
  }

  if (!motion_.settled() || !view.pending.empty() || !picture_.progress.empty() ||
      !picture_.balls.empty() || !picture_.stars.empty() || !picture_.bursts.empty() ||
      had_shot != shot_shown_) {
    active_at_ = view.now;
  }
  constexpr Seconds tail = 500ms;  // Covers what is shown behind, and what lingers.
  picture_.changing = view.now - active_at_ < view.behind + tail;
}

}  // namespace lullaby::client
