#include "server/store/archivist.hpp"

#include <utility>

#include <spdlog/spdlog.h>

namespace lullaby {
namespace {

constexpr auto gather_for = 50ms;  // Saves from many rooms share one wake-up.
constexpr auto retry_after = 2s;

}  // namespace

Archivist::Archivist(const std::filesystem::path& state_dir, Metrics& metrics)
    : metrics_{metrics},
      files_{state_dir, [this](const std::string& problem) { report(problem); }},
      thread_{[this] { run(); }} {}

bool Archivist::finish() {
  {
    const std::scoped_lock lock{mutex_};
    stopping_ = true;
  }
  urgent_.notify_one();
  if (thread_.joinable()) thread_.join();
  return all_saved_;
}

void Archivist::load(const std::string& room, Loaded done) {
  const std::scoped_lock lock{mutex_};
  loads_.emplace_back(room, std::move(done));
  urgent_.notify_one();
}

void Archivist::save(const std::string& room, Keepsake keepsake, bool tune_changed) {
  const std::scoped_lock lock{mutex_};
  if (saves_.empty()) urgent_.notify_one();
  merge(saves_, room, {std::move(keepsake), tune_changed});
}

void Archivist::merge(Saves& saves, const std::string& room, Unsaved newer) {
  const auto [entry, added] = saves.try_emplace(room, newer);
  if (added) return;
  newer.tune_changed = newer.tune_changed || entry->second.tune_changed;
  entry->second = std::move(newer);
}

void Archivist::run() {
  Saves unsaved;
  for (bool last = false; !last;) {
    Loads loads;
    {
      std::unique_lock lock{mutex_};
      const auto cannot_wait = [&] { return stopping_ || !loads_.empty(); };
      const auto any_work = [&] { return cannot_wait() || !saves_.empty(); };
      if (unsaved.empty()) urgent_.wait(lock, any_work);
      urgent_.wait_for(lock, retry_after, any_work);
      urgent_.wait_for(lock, gather_for, cannot_wait);
      for (auto& [room, save] : std::exchange(saves_, {})) merge(unsaved, room, std::move(save));
      loads.swap(loads_);
      last = stopping_;
    }
    for (const auto& [room, done] : loads) {
      const auto newer = unsaved.find(room);
      done(newer != unsaved.end() ? newer->second.keepsake : read(room));
    }
    write(unsaved);
  }
  all_saved_ = unsaved.empty();
  if (!all_saved_) spdlog::error("stopping with {} rooms unsaved", unsaved.size());
}

void Archivist::write(Saves& saves) {
  std::erase_if(saves, [&](const auto& entry) {
    try {
      files_.save(entry.first, entry.second.keepsake, entry.second.tune_changed);
      return true;
    } catch (const std::exception& error) {
      metrics_.storage_failed();
      if (complaints_.take(std::chrono::steady_clock::now())) {
        spdlog::error("{}; will keep trying", error.what());
      }
      return false;
    }
  });
}

std::optional<Keepsake> Archivist::read(const std::string& room) {
  try {
    return files_.load(room);
  } catch (const std::exception& error) {
    report(error.what());
    return std::nullopt;
  }
}

void Archivist::report(const std::string& problem) {
  metrics_.storage_failed();
  spdlog::error("{}", problem);
}

}  // namespace lullaby
