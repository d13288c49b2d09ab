#include "client/ui/input/garden_grip.hpp"

#include <algorithm>
#include <cmath>

namespace lullaby::client::ui {
namespace {

constexpr double finger_slack = 1;  // A touch may miss, or a tap wander, by this much.

// The farther from the hinge, the faster. Nothing while the pointer is still over the cannon.
std::optional<Aim> aim_towards(Vec2 from_hinge) {
  const double reach = length(from_hinge) - barrel_length;
  if (reach < min_aim.speed) return std::nullopt;
  const double degrees = std::atan2(from_hinge.y, std::max(from_hinge.x, 0.0)) / radians(1);
  return Aim{std::round(std::max(degrees, min_aim.degrees)),
             std::min(std::round(reach * 2) / 2, max_aim.speed)};
}

}  // namespace

std::optional<GardenGrip> GardenGrip::take(const UiState& ui, Vec2 pixel) {
  const Picture& picture = *ui.picture;
  const Vec2 at = ui.layout.garden.from_pixels(pixel);
  const auto& flowers = picture.flowers;
  const auto miss = [at](const FlowerPicture& f) { return length(at - f.centre) - f.radius; };
  const auto nearest = std::ranges::min_element(flowers, {}, miss);
  if (nearest != flowers.end() && miss(*nearest) < finger_slack) {
    return GardenGrip{Part::flower, at, nearest->centre,
                      static_cast<int>(nearest - flowers.begin())};
  }

  const Pose& barrel = picture.cannon.poses[barrel_part];
  const Vec2 base = picture.cannon.poses[base_part].position;
  if (length(at - lerp(barrel.position, muzzle_of(barrel), 0.8)) < barrel_length / 2) {
    return GardenGrip{Part::barrel, at, barrel.position};
  }
  if (length(at - lerp(base, barrel.position, 0.3)) < wheel_offset + wheel_radius + finger_slack) {
    return GardenGrip{Part::carriage, at, base};
  }
  return std::nullopt;
}

void GardenGrip::drag(UiState& ui, Vec2 pixel) {
  const Vec2 to = ui.layout.garden.from_pixels(pixel);
  dragged_ = dragged_ || part_ == Part::flower || length(to - start_) > finger_slack;
  if (!dragged_) return;
  const Picture& picture = *ui.picture;
  const Vec2 target = to + offset_;
  if (part_ == Part::flower && flower_ < ui.flower_count()) {
    ui.submit(MoveFlower{flower_, std::clamp(target.y, 0.0, sky_height)});
  }
  if (part_ == Part::carriage) {
    ui.submit(DriveCannon{std::clamp(target.x, 0.0, field_width)});
  }
  if (part_ == Part::barrel && !picture.aiming_locked && !picture.cannon.wrecked) {
    ui.dragged_aim = aim_towards(to - picture.cannon.poses[barrel_part].position);
    if (ui.dragged_aim) ui.aim_form.show(*ui.dragged_aim);
  }
}

void GardenGrip::release(UiState& ui) const {
  if (aims() && ui.dragged_aim) ui.submit(Shoot{*ui.dragged_aim});
  if (!dragged_ && part_ != Part::flower) ui.submit(Fire{});
}

}  // namespace lullaby::client::ui
