"""Two servers behind the shipped HAProxy configuration, all on loopback."""

import os
import shutil
import socket
import subprocess

from harness import ROOT, ProgramTest, wait_until

HAPROXY = shutil.which("haproxy", path=os.environ["PATH"] + ":/usr/sbin")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class ClusterTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.ca = self.certify("ca")
        self.certify("lullaby", "-CA", self.ca, "-CAkey", f"{self.ca}.key",
                     "-addext", "subjectAltName=DNS:localhost", "-addext", "basicConstraints=CA:false")
        self.succeeds(self.ctl("invite", "home", "--state-dir", self.dir / "keys"))
        self.nodes = {}
        for name in ("node0", "node1"):
            shutil.copytree(self.dir / "keys", self.dir / name)
            self.start_node(name)

    def certify(self, name, *options):
        file = self.dir / f"{name}.pem"
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                        "-noenc", "-subj", f"/CN={name}", "-out", file, "-keyout", f"{file}.key", *options],
                       check=True, capture_output=True)
        return file

    def start_node(self, name):
        listen = self.nodes[name].authority if name in self.nodes else "127.0.0.1:0"
        self.state = self.dir / name  # Links are made from whichever node started last.
        self.nodes[name] = self.serve("--threads", 1, listen=listen)

    def start_proxy(self, prefix="", changes=None):
        self.port = free_port()
        config = (ROOT / "deploy/haproxy/haproxy.cfg").read_text()
        for old, new in {
            ":::443 v4v6": f"127.0.0.1:{self.port}",
            "lullaby-0:7707": self.nodes["node0"].authority,
            "lullaby-1:7707": self.nodes["node1"].authority,
            "/etc/haproxy": str(self.dir),
            "/run/haproxy": str(self.dir),
            "user haproxy": f"uid {os.getuid()}",
            "group haproxy": f"gid {os.getgid()}",
            **(changes or {}),
        }.items():
            self.assertIn(old, config)
            config = config.replace(old, new)
        (self.dir / "haproxy.cfg").write_text(config)
        self.proxy = self.spawn(HAPROXY, "-W", "-db", "-n", 200, "-f", "haproxy.cfg")
        self.addCleanup(self.proxy.wait)
        self.addCleanup(self.proxy.process.terminate)
        self.proxy.address = f"wss://localhost:{self.port}{prefix}"
        self.proxy_says("Loading success")

    def proxy_says(self, words, times=1):
        wait_until(lambda: self.proxy.err.count(words) >= times, lambda: f"{words}:\n{self.proxy.err}")

    def link(self, room, role="watch"):
        return self.links(self.proxy, room)[role]

    def spectate(self, room):
        return self.watch(self.link(room), "--ca-file", self.ca)

    def play(self, link, *arguments):
        return self.ctl("play", link, "--ca-file", self.ca, *arguments)

    def clients(self):
        """How many each living node has."""
        return {name: sum(self.metric(node, f'clients{{role="{role}"}}') for role in ("player", "spectator"))
                for name, node in self.nodes.items() if node.process.poll() is None}

    def node_with_all(self, count):
        wait_until(lambda: sum(self.clients().values()) == count, lambda: f"{count} in {self.clients()}")
        occupied = [name for name, clients in self.clients().items() if clients]
        self.assertEqual(len(occupied), 1, "the room is split")
        return occupied[0]

    def displace(self, room):
        """Leaves one spectator in a room whose first node has died and returned."""
        spectator = self.spectate(room)
        first = self.node_with_all(1)
        self.nodes[first].kill()
        spectator.wait_for("tune", 2)
        self.start_node(first)
        self.proxy_says(f"{first} is UP")
        self.assertNotEqual(self.node_with_all(1), first)
