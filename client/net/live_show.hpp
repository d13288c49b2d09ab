#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "client/net/joining.hpp"
#include "client/show/show.hpp"

namespace lullaby {

// A room on a server as a Show. The network has a thread of its own, so that a slow frame neither
// spoils the clock's measurements nor holds up a reconnection.
class LiveShow final : public Show {
 public:
  // Returns once it is in the room. Throws InputError if it cannot get in.
  LiveShow(const Joining& joining, const std::optional<std::filesystem::path>& record_to);
  ~LiveShow() override;

  const Picture& advance(LocalTime now) override;
  SoundUpdate take_sounds() override;
  std::vector<std::string> take_notices() override;
  void submit(Intent intent) override;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace lullaby
