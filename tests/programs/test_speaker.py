"""The window against a PulseAudio of its own, whose outputs come and go."""

import os
import subprocess
import time
from pathlib import Path

import numpy as np
from desktop import WindowTest
from harness import wait_until

LONG_TUNE = "CEG" * 100


class Speaker(WindowTest):
    def setUp(self):
        super().setUp()
        self.show()
        self.env["LP_NUM_THREADS"] = "0"
        self.start_sound_server()

    def loudness_on(self, output):
        command = ["parec", f"--device={output}.monitor", "--format=s16ne", "--channels=1", "--latency-msec=20"]
        with subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE) as recorder:
            sound = np.frombuffer(recorder.stdout.read(32_000), np.int16)
            recorder.kill()
        return np.max(np.abs(sound))

    def assert_music_on(self, output):
        wait_until(lambda: self.loudness_on(output) > 1000, f"music on {output}")

    def play(self):
        links = self.links(self.serve())
        spectator = self.watch(links["watch"])
        toy = self.open_window(links["play"], "--tune", LONG_TUNE)
        spectator.wait_for("tune", 2)
        self.xdotool("key", "space")
        spectator.wait_for("strike")
        return toy

    def assert_nothing_spins(self, toy):
        """Counts the CPU time of every thread but the one that draws."""
        def ticks(task):
            return sum(map(int, Path(f"/proc/{task}/stat").read_text().split()[13:15]))

        def work():
            return ticks(toy.process.pid) - ticks(f"{toy.process.pid}/task/{toy.process.pid}")

        before = work()
        time.sleep(1.5)
        self.assertLess((work() - before) / os.sysconf("SC_CLK_TCK"), 0.3)

    def test_the_music_follows_the_default_output(self):
        self.plug_in("laptop")
        toy = self.play()
        self.assert_music_on("laptop")
        headphones = self.plug_in("headphones")
        self.pactl("set-default-sink", "headphones")
        self.assert_music_on("headphones")
        self.assertEqual(self.loudness_on("laptop"), 0)
        self.pactl("unload-module", headphones)
        self.assert_music_on("laptop")
        self.quit(toy)
        self.assertEqual(toy.err, "")

    def test_the_music_comes_back_after_the_only_output_or_the_sound_server_has_gone(self):
        only = self.plug_in("only")
        toy = self.play()
        self.assert_music_on("only")
        self.pactl("unload-module", only)
        self.assert_nothing_spins(toy)
        self.plug_in("another")
        self.assert_music_on("another")

        self.sound_server.kill()
        self.assert_nothing_spins(toy)
        self.start_sound_server()
        self.plug_in("third")
        self.assert_music_on("third")
        self.quit(toy)

    def test_an_output_that_comes_late_is_found(self):
        toy = self.play()
        wait_until(lambda: "No audio device" in toy.err, "the notice")
        self.plug_in("late")
        self.assert_music_on("late")
        self.quit(toy)
