import time

import numpy as np
from browser import PHONE, BrowserTest
from harness import TWINKLE, wait_until
from listening import RATE

SMALL = (480, 270, 1)  # Drawing in software must not starve the sound server.
STALLS = "setInterval(() => { for (const end = performance.now() + 250; performance.now() < end;); }, 700)"


class Sound(BrowserTest):
    def setUp(self):
        super().setUp()
        self.show(size="480x270")
        self.played = self.start_recording()
        self.link = self.links(self.serve())["play"]
        self.spectator = self.watch(self.link)

    def wait_for_the_end(self):
        self.spectator.wait_for("end")
        time.sleep(1)  # For the last note to ring.

    def test_a_tap_plays_in_time_through_a_busy_thread_beside_a_window_and_lullabyctl(self):
        self.env["PULSE_SINK"] = "rear"
        self.open_window(self.link)
        del self.env["PULSE_SINK"]
        page = self.open_page(self.link, SMALL)
        self.assertFalse(page.run("return isSecureContext"))
        page.run(STALLS)
        page.tap("Fire")
        self.wait_for_the_end()

        self.assertEqual(self.spectator.pitches(), TWINKLE)
        from_page, from_window = self.played()
        self.assert_is_twinkle(from_page)
        # No faster than an ear could tell. The benchmark gives the figure.
        self.assertLess(np.max(np.abs(self.twinkle_in(from_page) - self.twinkle_in(from_window))), 0.04)
        self.assertEqual(page.errors(), [])

    def test_a_hidden_tab_plays_on(self):
        page = self.open_page(self.link, SMALL)
        page.tap((240, 100))
        page.run("document.onvisibilitychange = () => localStorage.hidden = document.hidden")
        page.driver.switch_to.new_window("tab")
        page.driver.get(self.link.split("/rooms")[0].replace("ws://127.0.0.1", "http://garden.test") + "/healthz")
        wait_until(lambda: page.run("return localStorage.hidden") == "true", "the first tab to be hidden")
        self.ctl("play", self.link)
        self.wait_for_the_end()
        self.assert_is_twinkle(self.played()[0])

    def test_it_asks_for_a_tap_and_a_stop_silences_what_was_queued(self):
        page = self.open_page(self.link, PHONE[:2] + (1,), "--autoplay-policy=document-user-activation-required")
        self.ctl("play", self.link, "--tune", "CEG" * 100, "--delay", 1)
        page.wait_for("Tap anywhere")
        page.tap((200, 200))
        wait_until(lambda: np.max(np.abs(self.played()[0][-RATE // 4:]), initial=0) > 1000, "the music")
        page.tap("Stop")
        self.spectator.wait_for("stop")
        stopped = len(self.played()[0])
        time.sleep(1.5)
        tail = np.abs(self.played()[0][stopped + RATE // 4:][:RATE]).reshape(-1, RATE // 10).max(1)
        self.assertTrue(np.all(np.diff(tail) < 200), tail)
