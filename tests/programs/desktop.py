"""A private X server for the real window, with a keyboard, a clipboard and a recorded speaker."""

import subprocess

from harness import wait_until
from listening import RATE, ListeningTest
from PIL import Image


class WindowTest(ListeningTest):
    def show(self, *options, size="800x450"):
        screen = self.spawn("Xvfb", "-displayfd", 1, "-screen", 0, f"{size}x24", "-nolisten", "tcp", "-noreset",
                            *options)
        self.addCleanup(screen.wait)
        self.addCleanup(screen.process.terminate)
        self.env["DISPLAY"] = ":" + wait_until(lambda: screen.out.strip(), "Xvfb")
        self.env["LP_NUM_THREADS"] = "1"
        self.recording = self.dir / "speaker.wav"
        (self.dir / "alsoft.conf").write_text(
            f"[general]\ndrivers=wave\nfrequency={RATE}\nchannels=stereo\nsample-type=int16\n"
            f"[wave]\nfile={self.recording}\n")
        self.env["ALSOFT_CONF"] = str(self.dir / "alsoft.conf")

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *arguments], env=self.env, capture_output=True, text=True).stdout

    def use_layout(self, layout):
        self.xdotool("key", "Shift_L")  # Its first key brings xdotool's own keyboard in, with the old layout.
        self.succeeds(self.spawn("setxkbmap", layout))

    def copy(self, text):
        (self.dir / "clipboard").write_text(text)
        self.succeeds(self.spawn("xclip", "-selection", "clipboard", "clipboard"))

    def open_window(self, *arguments):
        toy = self.start("lullaby", *arguments)
        toy.window = wait_until(lambda: self.xdotool("search", "--onlyvisible", "--name", "^Cannon Lullaby").split(),
                                lambda: f"the window:\n{toy.err}")[0]
        self.xdotool("windowfocus", "--sync", toy.window)
        return toy

    def screenshot(self):
        """The one that the P key saves."""
        file = self.dir / "cannon-lullaby-001.png"
        self.xdotool("key", "p")
        wait_until(file.exists, "a screenshot")
        with Image.open(file) as image:
            image.load()
        file.unlink()
        return image

    def quit(self, toy):
        self.xdotool("key", "Escape")
        self.succeeds(toy)
