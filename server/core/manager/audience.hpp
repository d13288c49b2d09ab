#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include "server/core/manager/broadcast.hpp"

namespace lullaby::server {

// A room's spectators, served in turn a slice at a time so that no crowd holds up a tick. With time
// to spare the round ends before the next snapshot; without, it just keeps going, and everyone's
// rate falls evenly to what the thread can afford.
class Audience {
 public:
  void add(Guest& guest);
  void remove(Guest& guest);
  [[nodiscard]] Guest* find(std::string_view identity) const;
  [[nodiscard]] const std::vector<Guest*>& members() const { return members_; }

  void start_round() { unserved_ = members_.size(); }
  [[nodiscard]] bool behind() const { return unserved_ > 0; }

  // Takes what it does out of `budget`, which counts small sends.
  void serve(Broadcast& broadcast, int& budget);

 private:
  std::vector<Guest*> members_;
  std::unordered_map<std::string_view, Guest*> by_identity_;
  std::size_t next_ = 0;
  std::size_t unserved_ = 0;
};

}  // namespace lullaby::server
