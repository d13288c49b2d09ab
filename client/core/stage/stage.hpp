#pragma once

#include "client/core/stage/firing.hpp"
#include "client/core/stage/motion.hpp"
#include "client/core/stage/picture.hpp"
#include "client/core/stage/soundtrack.hpp"

namespace lullaby::client {

// Turns a viewpoint into a picture and sounds, frame after frame, for a live room or a recording.
class Stage {
 public:
  Picture& present(const Viewpoint& view);
  [[nodiscard]] Picture& picture() { return picture_; }
  [[nodiscard]] Soundtrack& soundtrack() { return soundtrack_; }

 private:
  // Who was last seen moving something, and when.
  struct Handling {
    Seat by = nobody;
    RoomTime at;

    Seat update(bool moving, Seat mover, RoomTime now);
  };

  // What a stop took out of the air, kept for a moment so that it can fade.
  struct Remnants {
    std::vector<BallPicture> balls;
    std::vector<StarPicture> stars;
    RoomTime since;
  };

  void notice_changes(const Viewpoint& view);
  void paint_garden(const Viewpoint& view);
  void paint_arcs(const Viewpoint& view);
  void paint_toys(const Viewpoint& view);
  void paint_remnants(RoomTime now);
  void paint_room(const Viewpoint& view);

  Motion motion_;
  Firing firing_;
  Soundtrack soundtrack_;
  Picture picture_;

  unsigned restarts_ = 0;
  std::optional<SharedValue<Score>> score_;
  Tick hushed_;
  Tick latest_tick_;
  std::uint32_t pokes_ = 0;
  std::optional<RoomTime> planted_at_;
  std::optional<RoomTime> rebuilt_at_;
  std::optional<RoomTime> poked_at_;
  RoomTime active_at_;
  bool shot_shown_ = false;
  Handling driving_;
  std::array<Handling, max_pitches> moving_;
  Remnants remnants_;
};

}  // namespace lullaby::client
