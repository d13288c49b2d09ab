#pragma once

#include <functional>
#include <optional>
#include <string>

#include "server/room/keepsake.hpp"

namespace lullaby {

// Where rooms are kept between openings. Neither call waits, and a load sees every earlier save.
class Archive {
 public:
  // Empty if the room is on record but cannot be read just now.
  using Loaded = std::function<void(std::optional<Keepsake>)>;

  virtual ~Archive() = default;
  virtual void load(const std::string& room, Loaded done) = 0;  // `done` runs later.
  virtual void save(const std::string& room, Keepsake keepsake, bool tune_changed) = 0;
};

}  // namespace lullaby
