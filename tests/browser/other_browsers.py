"""Plays in Firefox and WebKitGTK, with their sound recorded. It needs firefox-esr and webkit2gtk-driver.

    PYTHONPATH=tests/programs /usr/bin/python3 tests/browser/other_browsers.py
"""

import time
import unittest
from pathlib import Path

import numpy as np
from browser import page_link
from desktop import WindowTest
from PIL import ImageGrab

# Every name leads to this machine.
FIREFOX = {"network.dns.forceResolve": '"127.0.0.1"', "network.proxy.type": 0, "browser.aboutwelcome.enabled": "false",
           "datareporting.policy.dataSubmissionEnabled": "false", "termsofuse.bypassNotification": "true"}


class OtherBrowsers(WindowTest):
    def setUp(self):
        super().setUp()
        self.show(size="640x440")
        self.played = self.start_recording()
        self.link = self.links(self.serve())["play"]

    def assert_plays(self, name, *command):
        spectator = self.watch(self.link)
        browser = self.spawn(*command)
        self.addCleanup(browser.wait)
        self.addCleanup(browser.process.terminate)
        spectator.wait_for("join")
        self.xdotool("search", "--onlyvisible", "--name", "Cannon Lullaby", "windowsize", "640", "440")
        time.sleep(8)
        self.xdotool("mousemove", "320", "200", "click", "1", "sleep", "3", "key", "space")
        spectator.wait_for("strike")
        time.sleep(4)
        picture = ImageGrab.grab(xdisplay=self.env["DISPLAY"])
        picture.save(f"{name}.png")
        self.assertGreater(len(picture.getcolors(1 << 24)), 10_000)
        print(f"{name}: rhythm within {1000 * np.ptp(self.twinkle_in(self.played()[0])):.2f} ms; see {name}.png")

    def test_firefox(self):
        (self.dir / "profile").mkdir()
        (self.dir / "profile/user.js").write_text("".join(f'user_pref("{k}", {v});\n' for k, v in FIREFOX.items()))
        self.assert_plays("firefox", "firefox-esr", "--profile", "profile", page_link(self.link))

    def test_webkit(self):
        self.assert_plays("webkit", next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")),
                          self.link.replace("ws://", "http://"))


if __name__ == "__main__":
    unittest.main()
