#include "client/ctl/commands/cli_session.hpp"

#include <fmt/format.h>

#include <utility>

#include "shared/base/input_error.hpp"

namespace lullaby::client::ctl {

CliSession::CliSession(const SessionOptions& options)
    : options_{options}, client_{io_, options.joining, [this](Session& session, LocalTime now) {
                                   observe(session, now);
                                 }} {}

void CliSession::run() {
  bool expired = false;
  boost::asio::signal_set interruption{io_, SIGINT, SIGTERM};
  interruption.async_wait([this](boost::system::error_code, int) { finish(); });
  boost::asio::steady_timer limit{io_};
  if (options_.seconds) {
    limit.expires_after(std::chrono::round<Micros>(Seconds{*options_.seconds}));
    limit.async_wait([&](boost::system::error_code cancelled) { expired = !cancelled; });
  }
  const auto leave = [&] {
    interruption.cancel();
    limit.cancel();
    client_.leave_and_wait(io_);
  };
  try {
    while (!finished_ && !expired) io_.run_one();
    if (expired && session().presence() != Presence::present) {
      throw InputError{
          fmt::format("time is up, with no connection to {}", options_.joining.link.authority)};
    }
    if (expired) time_is_up();
  } catch (const std::exception&) {
    leave();
    throw;
  }
  leave();
}

void CliSession::observe(Session& session, LocalTime now) {
  constexpr auto players_patience = 30s;
  if (session.failure()) throw InputError{client_.failure()};
  if (session.presence() == Presence::reconnecting) {
    if (!lost_at_) {
      fmt::print(stderr, "reconnecting: {}\n", session.last_loss());
      lost_at_ = now;
    } else if (!options_.joining.watch && now > *lost_at_ + players_patience) {
      throw InputError{"gave up reconnecting: " + session.last_loss()};
    }
  }
  if (session.presence() != Presence::present) return;

  const RoomState& state = session.replica().latest();
  const bool fresh =
      std::exchange(restarts_, session.replica().restarts()) != session.replica().restarts();
  const bool back = std::exchange(lost_at_, std::nullopt).has_value();
  if (back) fmt::print(stderr, "reconnected\n");
  if (fresh || back) arrived(state, fresh);
  for (const std::string& refusal : session.take_refusals())
    throw InputError{"refused: " + refusal};
  if (!fresh && state.tick == seen_->tick) return;
  if (!fresh) changed(*seen_, state);
  seen_ = state;
}

}  // namespace lullaby::client::ctl
