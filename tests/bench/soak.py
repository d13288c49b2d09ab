"""Keeps a server busy, with rooms and crowds coming and going, and prints its memory each minute."""

import argparse
import re
import subprocess
import time
from pathlib import Path

from runs import PROGRAMS, Scenario, result_of, serving


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=20)
    minutes = parser.parse_args().minutes

    with serving("--max-saved-rooms=1000000") as server, server.load(Scenario(20, 4), 60 * minutes) as residents:
        began = time.monotonic()
        for minute in range(1, minutes + 1):
            while time.monotonic() < began + 60 * minute:
                # The load never says goodbye, so these leave held seats and rooms to expire.
                player = subprocess.Popen([PROGRAMS / "lullabyctl", "play", f"{server.address}/rooms/songs",
                                           "--tune=twinkle", f"--transpose={minute % 12}", "--seconds=4"],
                                          stdout=subprocess.DEVNULL)
                subprocess.run([PROGRAMS / "lullabyctl", "load", server.address, "--rooms=10", "--clients=20",
                                "--seconds=4", "--warm-up=0", f"--room-prefix={time.monotonic_ns()}-"],
                               check=True, capture_output=True)
                player.wait()
            status = Path(f"/proc/{server.pid}/status").read_text()
            print(f"minute {minute}:", *re.findall(r"(?:VmRSS|VmData):\s+\d+ kB", status), flush=True)
        print(result_of(residents))


if __name__ == "__main__":
    main()
