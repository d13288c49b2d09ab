#include "client/net/live_show.hpp"

#include <boost/asio/post.hpp>
#include <future>
#include <locale>
#include <thread>
#include <utility>

#include "client/net/client.hpp"
#include "client/recording/recorder.hpp"
#include "client/session/viewpoint_of.hpp"
#include "client/show/stage.hpp"

namespace lullaby {

namespace {

std::string as_sentence(std::string phrase) {
  if (!phrase.empty()) phrase[0] = std::toupper(phrase[0], std::locale::classic());
  return phrase + '.';
}

}  // namespace

struct LiveShow::Parts {
  explicit Parts(const Joining& joining)
      : client{io, joining, [this](Session& session, LocalTime now) { observe(session, now); }} {}

  // Runs `action` on the network's thread and waits for it, so the session needs no lock.
  template <typename Action>
  auto on_network_thread(Action action) {
    std::packaged_task task{std::move(action)};
    auto result = task.get_future();
    boost::asio::post(io, [&task] {
      auto own = std::move(task);
      own();
    });
    return result.get();
  }

  void observe(Session& session, LocalTime now) {
    for (std::string& refusal : session.take_refusals()) notices.push_back(std::move(refusal));
    with_recorder([&](Recorder& tape) { tape.record(session.replica(), now); });
  }

  // A full disk ends the recording, not the game.
  template <typename Action>
  void with_recorder(Action action) {
    try {
      if (recorder) action(*recorder);
    } catch (const InputError& error) {
      notices.emplace_back(error.what());
      recorder.reset();
    }
  }

  boost::asio::io_context io{1};
  Client client;
  std::optional<Recorder> recorder;
  std::vector<std::string> notices;
  Stage stage;
  Seconds clock_offset{};
  std::vector<std::string> notices_shown;
  std::thread thread;
};

LiveShow::LiveShow(const Joining& joining, const std::optional<std::filesystem::path>& record_to)
    : parts_{std::make_unique<Parts>(joining)} {
  Parts& parts = *parts_;
  if (record_to) parts.recorder.emplace(*record_to);
  const Session& session = parts.client.session();
  while (session.presence() == Presence::connecting && !session.failure()) parts.io.run_one();
  if (session.failure()) throw InputError{parts.client.failure()};
  parts.thread = std::thread{[&parts] {
    const auto keep_running = boost::asio::make_work_guard(parts.io);
    parts.io.run();
  }};
}

// It can throw only if the system cannot join a thread or set a timer.
LiveShow::~LiveShow() {  // NOLINT(bugprone-exception-escape)
  Parts& parts = *parts_;
  parts.io.stop();
  parts.thread.join();
  parts.with_recorder([](Recorder& tape) { tape.finish(std::chrono::steady_clock::now()); });
  parts.client.leave_and_wait(parts.io);
}

const Picture& LiveShow::advance(LocalTime now) {
  Parts& parts = *parts_;
  parts.on_network_thread([&] {
    const Session& session = parts.client.session();
    if (session.failure()) throw InputError{parts.client.failure()};
    const Presence before = parts.stage.picture().presence;
    Picture& picture = parts.stage.present(viewpoint_of(session, now));
    picture.presence = session.presence();
    picture.changing = picture.changing || picture.presence != before;
    parts.clock_offset = session.clock().offset(now);
    for (std::string& notice : std::exchange(parts.notices, {})) {
      parts.notices_shown.push_back(as_sentence(std::move(notice)));
    }
  });
  return parts.stage.picture();
}

SoundUpdate LiveShow::take_sounds() {
  SoundUpdate update = parts_->stage.soundtrack().take();
  update.clock_offset = parts_->clock_offset;
  return update;
}

std::vector<std::string> LiveShow::take_notices() {
  return std::exchange(parts_->notices_shown, {});
}

void LiveShow::submit(Intent intent) {
  boost::asio::post(parts_->io, [&client = parts_->client, intent = std::move(intent)]() mutable {
    client.submit(std::move(intent));
  });
}

}  // namespace lullaby
