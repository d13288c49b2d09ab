#include "client/ctl/visits.hpp"

#include <algorithm>

#include "client/ctl/events.hpp"
#include "client/ctl/visit.hpp"
#include "client/recording/recorder.hpp"

namespace lullaby {
namespace {

class Playing final : public Visit {
 public:
  Playing(const VisitOptions& options, std::optional<Tune> tune) : Visit{options} {
    if (tune) tune_ = std::make_shared<const Tune>(std::move(*tune));
  }

 private:
  void arrived(const RoomState& state, bool fresh) override {
    if (!fresh && (began_ || own_performance(state))) return;
    began_.reset();
    if (tune_) submit(ChooseTune{tune_});
    submit(Fire{});
  }

  void changed(const RoomState& before, const RoomState& now) override {
    print_strikes(before, now);
    if (!session().pending().empty()) return;
    cannon_fell_ = cannon_fell_ || !now.things.cannon.standing();
    if (const std::optional<Tick> began = own_performance(now)) {
      began_ = began;
    } else if (began_ && now.hushed <= began_ &&
               now.tick >= *began_ + std::chrono::round<Ticks>(now.score->length())) {
      finish();
    } else if (!began_ || now.hushed > began_ || cannon_fell_) {
      throw InputError{cannon_fell_ ? "the cannon fell before the tune was over"
                                    : "someone stopped or changed the tune"};
    }
    // Otherwise the server is restarting, and the tune is played again once it is back.
  }

  std::optional<Tick> own_performance(const RoomState& state) {
    const auto own =
        std::ranges::find(state.performances, session().seat(), &Performance::performer);
    return own == state.performances.end() ? std::nullopt : std::optional{own->began};
  }

  std::shared_ptr<const Tune> tune_;
  std::optional<Tick> began_;
  bool cannon_fell_ = false;
};

class Watching final : public Visit {
 public:
  Watching(const VisitOptions& options, const std::optional<std::filesystem::path>& record_to)
      : Visit{options} {
    if (record_to) recorder_.emplace(*record_to);
  }

  void end_recording() {
    if (recorder_) recorder_->finish(std::chrono::steady_clock::now());
  }

 private:
  void arrived(const RoomState& state, bool fresh) override {
    record();
    if (fresh) print_scene(state);
  }

  void changed(const RoomState& before, const RoomState& now) override {
    record();
    print_all_events(before, now);
  }

  void record() {
    if (recorder_) recorder_->record(session().replica(), std::chrono::steady_clock::now());
  }

  std::optional<Recorder> recorder_;
};

class Shooting final : public Visit {
 public:
  Shooting(const VisitOptions& options, Aim aim) : Visit{options}, aim_{aim} {}

 private:
  void arrived(const RoomState& state, bool fresh) override {
    if (fresh || own_shot(state) == nullptr) submit(Shoot{aim_});
  }

  void changed(const RoomState& before, const RoomState& now) override {
    print_strikes(before, now);
    if (!session().pending().empty()) return;
    const Shot* shot = own_shot(now);
    if (shot == nullptr) throw InputError{"the cannon fell before it could fire"};
    if (!shot->ended) return;
    print_shot(*shot, now);
    finish();
  }

  const Shot* own_shot(const RoomState& state) {
    const auto found = std::ranges::find(state.shots, session().seat(), &Shot::shooter);
    return found == state.shots.end() ? nullptr : &*found;
  }

  Aim aim_;
};

}  // namespace

void play(const VisitOptions& options, std::optional<Tune> tune) {
  Playing{options, std::move(tune)}.run();
}

void watch(VisitOptions options, const std::optional<std::filesystem::path>& record_to) {
  options.joining.watch = true;
  Watching watching{options, record_to};
  watching.run();
  watching.end_recording();
}

void shoot(const VisitOptions& options, Aim aim) { Shooting{options, aim}.run(); }

}  // namespace lullaby
