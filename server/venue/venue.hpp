#pragma once

#include <deque>
#include <functional>
#include <map>
#include <random>
#include <set>

#include "server/venue/archive.hpp"
#include "server/venue/farewell.hpp"
#include "server/venue/house_rules.hpp"
#include "server/venue/party.hpp"

namespace lullaby {

// All the rooms of one thread: who gets in, when each ticks, and when each is saved and closed.
// It does no IO and is handed its clock, so tests run it over a simulated network.
class Venue {
 public:
  using Clock = std::function<LocalTime()>;

  Venue(HouseRules& rules, Archive& archive, Clock clock, std::uint64_t seed);

  void receive(Guest& guest, std::string_view bytes);
  void drained(Guest& guest);
  void dismiss(Guest& guest, const Farewell& farewell);
  void depart(Guest& guest, bool for_good);  // Must come before a guest is destroyed.

  // When work() should next be called. Any of the other calls may bring that forward.
  [[nodiscard]] std::optional<LocalTime> next_work() const;
  void work();  // About a millisecond's worth at most, so that IO gets its turn.

  void dismiss_revoked();
  void wind_down();  // Refuses newcomers, and closes each room once its balls have landed.
  void close_all();
  void save_all();  // Even what was saved before.
  [[nodiscard]] bool empty() const { return rooms_.empty(); }

 private:
  struct Booking {
    std::string name;
    std::vector<Guest*> waiting;  // While the room loads.
    std::optional<Party> party;
    Keepsake saved;
    std::optional<LocalTime> save_at;
    std::optional<LocalTime> wake_at;  // Its entry in agenda_.
    bool audience_queued = false;
  };

  [[nodiscard]] std::optional<Farewell> vet(Guest& guest, const pb::Hello& hello) const;
  void book(Guest& guest);
  void open(const std::string& name, const Archive::Result& loaded);
  void admit(Guest& guest, Booking& booking);
  void handle(Guest& guest, const pb::ClientMessage& message);
  void refuse(Guest& guest, std::uint32_t sequence, const std::string& reason);

  void schedule(Booking& booking);
  void wake(Booking& booking, LocalTime now);
  void serve_audiences();
  void save(Booking& booking, bool again = false);
  void close(Booking& booking);

  HouseRules& rules_;
  Archive& archive_;
  Clock clock_;
  std::mt19937_64 random_;
  Tally tally_;
  std::map<std::string, Booking, std::less<>> rooms_;
  std::set<std::pair<LocalTime, Booking*>> agenda_;
  std::vector<Booking*> just_ticked_;
  std::deque<Booking*> audiences_behind_;
  unsigned rooms_opened_ = 0;
  bool winding_down_ = false;
};

}  // namespace lullaby
