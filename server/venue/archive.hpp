#pragma once

#include <functional>
#include <string>
#include <variant>

#include "server/room/keepsake.hpp"

namespace lullaby {

// Where rooms are kept between openings. Neither call waits, and a load sees every earlier save.
class Archive {
 public:
  // Why a room cannot be opened just now.
  enum class Failure { unreadable, no_space };
  using Result = std::variant<Keepsake, Failure>;
  using Loaded = std::function<void(Result)>;

  virtual ~Archive() = default;
  virtual void load(const std::string& room, Loaded done) = 0;  // `done` runs later.
  virtual void save(const std::string& room, Keepsake keepsake, bool tune_changed) = 0;
};

}  // namespace lullaby
