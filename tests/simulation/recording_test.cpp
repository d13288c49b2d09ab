#include "client/recording/recorder.hpp"
#include "client/recording/replay.hpp"
#include "tests/simulation/simulated_client.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/scratch_dir.hpp"

namespace lullaby {
namespace {

// Plays a replay as the window would, and keeps the notes that come due.
struct Viewer {
  explicit Viewer(Tape tape) : replay{std::move(tape)} {}

  void watch_for(Micros time) {
    for (const LocalTime end = now + time; now < end; now += 10ms) {
      replay.advance(now);
      const SoundUpdate update = replay.take_sounds();
      if (update.cancel_pending) scheduled.clear();
      scheduled.insert(scheduled.end(), update.cues.begin(), update.cues.end());
      std::erase_if(scheduled, [&](const Cue& cue) {
        const bool due = cue.at.time_since_epoch() <= now.time_since_epoch() + update.clock_offset;
        if (due && cue.voice == Voice::note) heard.push_back(cue.pitch);
        return due;
      });
    }
  }

  Replay replay;
  LocalTime now{50s};
  std::vector<Cue> scheduled;
  std::vector<int> heard;
};

// Twinkle from the second second; a server restart; Twinkle again from the thirtieth.
struct Recording : testing::Test {
  Recording() {
    SimulatedServer server;
    SimulatedClient player{server, {.name = "player"}};
    Recorder recorder{file};
    player.after_frame = [&] { recorder.record(player.session.replica(), player.local_now()); };
    server.run_for(1s);
    player.submit(Fire{});
    player.submit(DriveCannon{27});
    server.run_for(9s);
    server.restart();
    server.run_for(20s);
    player.submit(Fire{});
    player.submit(DriveCannon{0});
    server.run_for(10s);
    recorder.finish(player.local_now());
    last_state = player.state();
  }

  ScratchDir dir;
  std::filesystem::path file = dir / "show";
  RoomState last_state;
};

TEST_F(Recording, PlaysBackEveryNoteAndEndsInTheSameState) {
  Viewer viewer{load_tape(file)};
  EXPECT_NEAR(viewer.replay.length().count(), 40, 0.1);
  viewer.watch_for(41s);
  EXPECT_EQ(viewer.heard.size(), 14U);
  EXPECT_TRUE(viewer.replay.paused());
  EXPECT_THAT(viewer.replay.take_notices(), IsEmpty());

  Tape tape = load_tape(file);
  tape.wind_to(tape.length());
  EXPECT_TRUE(tape.replica().latest() == last_state);
}

TEST_F(Recording, PausingAndSeekingNeitherLoseNorRepeatANote) {
  Viewer viewer{load_tape(file)};
  viewer.replay.seek(32s);
  viewer.watch_for(1500ms);
  viewer.replay.toggle_pause();
  viewer.watch_for(5s);
  EXPECT_THAT(viewer.heard, ElementsAre(60, 60, 67));
  viewer.replay.toggle_pause();
  viewer.watch_for(3s);
  EXPECT_EQ(viewer.heard, twinkle);

  viewer.heard.clear();
  viewer.replay.seek(5s);
  viewer.watch_for(3s);
  EXPECT_THAT(viewer.heard, ElementsAre(69, 69, 67));
}

TEST_F(Recording, SeekingGivesTheSameStateAsPlaying) {
  Tape played = load_tape(file);
  Tape sought = load_tape(file);
  for (Seconds at = 0s; at < played.length(); at += 0.7s) {
    played.wind_to(at);
    sought.wind_to(40s - at);
    sought.wind_to(at);
    ASSERT_TRUE(played.replica().latest() == sought.replica().latest()) << at.count();
  }
}

TEST_F(Recording, CutShortItPlaysUpToTheCut) {
  const std::string whole = contents_of(file);
  Seconds length{};
  for (std::size_t size = 300; size < whole.size(); size += whole.size() / trials(200)) {
    Tape tape{whole.substr(0, size)};
    ASSERT_TRUE(tape.cut_short());
    ASSERT_GE(tape.length(), std::exchange(length, tape.length()));
    tape.wind_to(tape.length());
  }
  EXPECT_GT(length, 30s);
}

TEST_F(Recording, IsNeverOverwrittenAndOtherFilesAreNamed) {
  EXPECT_THAT(complaint_of([&] { return Recorder{file}; }), HasSubstr("exists"));
  EXPECT_GT(load_tape(file).length(), 39s);
  put(dir / "song", "X:1\n");
  EXPECT_THAT(complaint_of([&] { return load_tape(dir / "song"); }),
              HasSubstr("song: it is not a"));
  EXPECT_THAT(complaint_of([&] { return load_tape(dir / "none"); }), HasSubstr("No such file"));
}

TEST(RecordingFormat, TheFirstStillPlays) {
  Viewer viewer{load_tape(samples / "recording-1")};
  viewer.watch_for(20s);
  EXPECT_THAT(viewer.heard, ElementsAre(64, 62, 60, 62));
  EXPECT_THAT(viewer.replay.take_notices(), IsEmpty());
}

}  // namespace
}  // namespace lullaby
