#pragma once

#include <functional>
#include <map>
#include <memory>

#include "server/venue/venue.hpp"

namespace lullaby {

// The production Venue on a simulated clock, with its rooms archived in memory.
class SimulatedServer final : public Archive {
 public:
  SimulatedServer() {
    rules.max_rooms = 8;
    rules.max_spectators = 500;
    rules.date = [this] { return std::chrono::sys_seconds{} + now.time_since_epoch() / 1s * 1s; };
    restart();
  }

  // Whoever still holds the old venue's guests must forget them first.
  void restart() {
    rules.open_rooms = 0;
    venue = std::make_unique<Venue>(
        rules, static_cast<Archive&>(*this), [this] { return now; }, ++runs);
  }

  void at(LocalTime when, std::function<void()> action) {
    agenda_.emplace(when, std::move(action));
  }

  void run_for(LocalTime::duration time) {
    for (const LocalTime end = now + time;;) {
      const LocalTime work = venue->next_work().value_or(LocalTime::max());
      const LocalTime event = agenda_.empty() ? LocalTime::max() : agenda_.begin()->first;
      now = std::max(now, std::min({work, event, end}));
      if (event <= now) {
        agenda_.extract(agenda_.begin()).mapped()();
      } else if (now < end) {
        ++wakeups;
        venue->work();
      } else {
        return;
      }
    }
  }

  LocalTime now{1000s};
  HouseRules rules;
  std::unique_ptr<Venue> venue;
  std::map<std::string, Result> disk;
  unsigned runs = 0;
  int wakeups = 0;

 private:
  void load(const std::string& room, Loaded done) override {
    at(now + 1ms, [this, room, done = std::move(done), run = runs] {
      if (run == runs) done(disk.contains(room) ? disk[room] : Result{});
    });
  }

  void save(const std::string& room, Keepsake keepsake, bool /*tune_changed*/) override {
    disk[room] = std::move(keepsake);
  }

  std::multimap<LocalTime, std::function<void()>> agenda_;
};

}  // namespace lullaby
