#include <gmock/gmock.h>

#include <utility>
#include <vector>

#include "client/core/source/live_source.hpp"
#include "client/ui/app/app.hpp"
#include "tests/client/ui/fake_page.hpp"
#include "tests/simulation/simulated_client.hpp"

namespace lullaby::test {
namespace {

// The whole App, in a real room.
struct LiveApp : testing::Test {
  LiveApp() {
    player.after_frame = [this] { app.step(page.now = player.local_now()); };
    server.run_for(1s);
  }

  void press(ActionId id) { app.handle(Activate{{id}}, page.now); }

  SimulatedServer server;
  SimulatedClient player{server, {.name = "player"}};
  FakePage page;
  LiveSource source{player.session, "http://example.org"};
  App app{page, source, {}, player.local_now()};
};

TEST_F(LiveApp, ARecordingIsSavedAndReplaysInSilenceFromTheRoomWhichThenSoundsAgain) {
  const std::vector twinkle{60, 60, 67, 67, 69, 69, 67};
  press(ActionId::toggle_recording);
  server.run_for(1s);
  press(ActionId::fire);
  server.run_for(10s);
  EXPECT_TRUE(app.recording());
  press(ActionId::toggle_recording);
  EXPECT_FALSE(app.recording());
  EXPECT_EQ(std::exchange(page.heard, {}), twinkle);

  press(ActionId::fire);
  server.run_for(500ms);
  app.open_file("show", page.saved.at("cannon-lullaby.recording"), page.now);
  server.run_for(12s);
  EXPECT_EQ(std::exchange(page.heard, {}), twinkle);

  // These notes are cued while the replay still shows.
  player.submit(Fire{});
  server.run_for(500ms);
  press(ActionId::leave_replay);
  server.run_for(10s);
  EXPECT_EQ(page.heard, twinkle);
}

TEST_F(LiveApp, ANewNameReachesTheRoom) {
  press(ActionId::toggle_menu);
  app.handle(SetText{{ActionId::edit_name}, "Ada"}, page.now);
  press(ActionId::close_panel);
  server.run_for(2s);
  EXPECT_EQ(app.state().picture->players.at(0).name, "Ada");
}

}  // namespace

}  // namespace lullaby::test
