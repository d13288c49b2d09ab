"""Starts the real programs on loopback, and waits for what they print."""

import json
import os
import re
import subprocess
import tempfile
import time
import unittest
import urllib.error
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = Path(os.environ.get("PROGRAMS", ROOT / "build/bin"))
TWINKLE = [60, 60, 67, 67, 69, 69, 67]
PATIENCE = 30


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")
        time.sleep(0.02)
    return result


def fetch(url):
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=PATIENCE) as reply:
            return reply.status, reply.read().decode()
    except urllib.error.HTTPError as error:
        with error:
            return error.code, error.read().decode()


class Running:
    def __init__(self, command, folder, **options):
        self.files = [Path(tempfile.mkdtemp(dir=folder)) / name for name in ("out", "err")]
        with self.files[0].open("w") as out, self.files[1].open("w") as err:
            self.process = subprocess.Popen(list(map(str, command)), stdout=out, stderr=err, **options)

    @property
    def out(self):
        return self.files[0].read_text()

    @property
    def err(self):
        return self.files[1].read_text()

    def events(self, kind):
        lines = map(json.loads, self.out.split("\n")[:-1])
        return [line for line in lines if line["event"] == kind]

    def pitches(self):
        return [strike["pitch"] for strike in self.events("strike")]

    def wait_for(self, kind, count=1):
        wait_until(lambda: len(self.events(kind)) >= count, lambda: f"{kind}:\n{self.out}{self.err}")

    def wait(self):
        return self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait()


class ProgramTest(unittest.TestCase):
    def setUp(self):
        self.dir = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.state = self.dir / "state"
        self.env = {k: v for k, v in os.environ.items() if not re.match("LULLABY_|XDG_|DISPLAY", k)}
        self.env["HOME"] = str(self.dir)

    def spawn(self, *command, **options):
        running = Running(command, self.dir, env=self.env, cwd=self.dir, **options)
        self.addCleanup(running.kill)
        return running

    def start(self, program, *arguments, **options):
        return self.spawn(PROGRAMS / program, *arguments, **options)

    def ctl(self, *arguments):
        return self.start("lullabyctl", *arguments)

    def succeeds(self, running):
        self.assertEqual(running.wait(), 0, running.err)
        return running

    def assert_refused(self, running, cause):
        self.assertNotEqual(running.wait(), 0)
        self.assertRegex(running.err, rf"\A[^\n]*{cause}[^\n]*\n\Z")

    def serve(self, *arguments, listen="127.0.0.1:0", **options):
        server = self.start("lullaby-server", "--listen", listen, "--state-dir", self.state,
                            "--metrics-listen", "127.0.0.1:0", *arguments, **options)
        wait_until(lambda: server.out, lambda: f"the server:\n{server.err}")
        server.address = re.search(r"listening on (\S+)", server.err)[1]
        server.authority = server.address.removeprefix("ws://")
        server.metrics_url = re.search(r"metrics at (\S+)", server.err)[1]
        self.addCleanup(self.stop, server)
        return server

    def stop(self, server):
        """A sanitizer's finding shows here, as the exit code."""
        if server.process.returncode is None:
            server.process.terminate()
            self.succeeds(server)

    def metric(self, server, series):
        return float(re.search(rf"^lullaby_{re.escape(series)} (\S+)", fetch(server.metrics_url)[1], re.M)[1])

    def links(self, server, room="home", command="invite"):
        printed = self.ctl(command, room, "--state-dir", self.state, "--address", server.address, "--json")
        return json.loads(self.succeeds(printed).out)

    def watch(self, link, *arguments):
        spectator = self.ctl("watch", link, *arguments)
        spectator.wait_for("tune")
        return spectator
