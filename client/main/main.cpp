#include <fmt/format.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <csignal>

#include "client/cli/options.hpp"
#include "client/net/live_show.hpp"
#include "client/recording/replay.hpp"
#include "client/window/window.hpp"
#include "server/host/server.hpp"
#include "server/store/state_dir.hpp"
#include "shared/base/input_error.hpp"
#include "shared/room/room_name.hpp"

namespace lullaby {
namespace {

struct Wishes {
  std::optional<std::string> link;
  Joining joining;
  TuneRequest tune;
  bool has_tune = false;
  bool host = false;
  std::string listen = "0.0.0.0:7707";
  std::optional<std::string> record;
  std::optional<std::string> replay;
  int audio_offset_ms = 0;
  WindowOptions window;
};

void declare_options(CLI::App& app, Wishes& wishes) {
  CLI::Option* link = app.add_option("LINK", wishes.link,
                                     "A room to join. Without one, you have a garden of your own");
  CLI::Option* watch =
      app.add_flag("--watch", wishes.joining.watch, "Only look and listen")->needs(link);
  add_joining_options(app, wishes.joining);
  add_tune_option(app, wishes.tune);
  watch->excludes("--tune");
  CLI::Option* host =
      app.add_flag("--host", wishes.host, "Share your garden on the local network")->excludes(link);
  app.add_option("--listen", wishes.listen, "Where to share it")
      ->needs(host)
      ->type_name("HOST:PORT")
      ->capture_default_str();
  app.add_flag("--toddler", wishes.window.toddler,
               "Only the meadow, full screen; hold Esc to leave");
  app.add_option("--record", wishes.record, "Save the performance to a new file")
      ->type_name("FILE");
  app.add_option("--replay", wishes.replay, "Play a recording")
      ->type_name("FILE")
      ->excludes(link, host)
      ->excludes("--record", "--tune", "--toddler");
  app.add_option("--volume", wishes.window.volume_percent, "In percent")
      ->check(CLI::Range{0, 100})
      ->capture_default_str();
  app.add_flag("--mute", wishes.window.muted, "Start without sound");
  app.add_option("--audio-offset", wishes.audio_offset_ms,
                 "Milliseconds that your speaker lags; about 200 for Bluetooth")
      ->envname("LULLABY_AUDIO_OFFSET")
      ->check(CLI::Range{-500, 500});
  app.set_version_flag("--version", "lullaby " LULLABY_VERSION);
}

// A private garden forgets everything. A shared one keeps its secret, so that its links last.
std::unique_ptr<Server> open_own_garden(Wishes& wishes) {
  ServerOptions options{.listen = wishes.host ? wishes.listen : "127.0.0.1:0"};
  if (wishes.host) options.state_dir = default_state_dir();
  auto server = std::make_unique<Server>(options);
  wishes.joining.link = parse_link(server->owners_link(default_room));
  if (wishes.host) {
    const auto invite = [&host = *server] { return host.invite(default_room, host.address()); };
    wishes.window.links = [invite] {
      const Invitation links = invite();
      return std::array{links.play, links.watch};
    };
    if (::isatty(STDOUT_FILENO) == 1) fmt::print("{}", as_text(invite()));
  }
  return server;
}

void open_window(Wishes wishes) {
  wishes.window.audio_offset = std::chrono::milliseconds{wishes.audio_offset_ms};
  if (wishes.replay) {
    Replay replay{load_tape(*wishes.replay)};
    prepare_desktop();
    wishes.window.subtitle = std::filesystem::path{*wishes.replay}.filename();
    run_window(replay, wishes.window);
    return;
  }

  if (wishes.link) {
    wishes.joining.link = parse_link(*wishes.link);
    wishes.window.subtitle = wishes.joining.link.room;
  }
  std::optional<Arrangement> arrangement;
  if (wishes.has_tune) arrangement = arrange_aloud(wishes.tune);
  prepare_desktop();

  const std::unique_ptr<Server> server = wishes.link ? nullptr : open_own_garden(wishes);
  LiveShow show{wishes.joining, wishes.record};
  if (arrangement) {
    wishes.window.notices = std::move(arrangement->remarks);
    show.submit(ChooseTune{std::make_shared<const Tune>(std::move(arrangement->tune))});
  }
  run_window(show, wishes.window);
}

}  // namespace
}  // namespace lullaby

int main(int argc, char** argv) try {
  CLI::App app{"Cannon Lullaby: a cannon plays lullabies on sunflowers. Press F1 for the keys.",
               "lullaby"};
  lullaby::Wishes wishes;
  lullaby::declare_options(app, wishes);
  CLI11_PARSE(app, argc, argv);
  wishes.has_tune = app.count("--tune") > 0;
  spdlog::set_default_logger(spdlog::stderr_logger_mt("lullaby"));
  spdlog::set_pattern("lullaby: %v");
  std::signal(SIGPIPE, SIG_IGN);
  lullaby::open_window(std::move(wishes));
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "lullaby: %s\n", error.what());
  return 1;
}
