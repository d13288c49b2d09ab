import signal
import socket
import ssl
import sys
import time

from cluster import ClusterTest
from harness import PATIENCE, wait_until
from page import load_page

TUNE, PITCHES = "E4 D4 F4", [64, 62, 65]


class Tls(ClusterTest):
    def test_a_tune_plays_under_a_path_prefix_only_with_the_right_authority_and_host_name(self):
        self.start_proxy(prefix="/toys/lullaby")
        link = self.link("home", "play")
        trusting = self.play(link, "--tune", TUNE)
        for doubting in (self.ctl("play", link),
                         self.ctl("play", link, "--ca-file", self.certify("another")),
                         self.play(link.replace("localhost", "127.0.0.1"))):
            self.assert_refused(doubting, "certificate cannot be trusted")
        self.assertEqual(self.succeeds(trusting).pitches(), PITCHES)

    def test_the_page_and_its_assets_come_from_the_rooms_node_under_a_path_prefix(self):
        self.start_proxy(prefix="/toys/lullaby",
                         changes={"    option httpchk": "    http-response set-header Node %s\n    option httpchk"})
        trust = ssl.create_default_context(cafile=self.ca)
        self.spectate("Class 3")
        link = self.link("Class 3", "play_web")
        for spelling in (link, link.replace("#", "/#")):
            page, assets = load_page(spelling, trust)
            self.assertEqual({reply.headers["Node"] for reply in (page, *assets.values())}, {self.node_with_all(1)})


class Placement(ClusterTest):
    def test_rooms_spread_over_nodes_that_accept_the_same_links(self):
        self.start_proxy()
        spectators = [self.ctl("watch", self.link(f"class {n}"), "--ca-file", self.ca) for n in range(12)]
        for spectator in spectators:
            spectator.wait_for("tune")
        wait_until(lambda: all(self.clients().values()), lambda: f"both nodes: {self.clients()}")

    def test_every_spelling_of_a_name_reaches_the_same_node(self):
        # Plain requests leave the table of rooms empty, so each is routed by its name alone.
        self.start_proxy(changes={"    option httpchk": "    http-response set-header Node %s\n    option httpchk"})
        trust = ssl.create_default_context(cafile=self.ca)
        time.sleep(2)  # Or each visitor to a new proxy waits a second.

        def node_for(path):
            plain = socket.create_connection(("127.0.0.1", self.port), PATIENCE)
            with trust.wrap_socket(plain, server_hostname="localhost") as line:
                line.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
                return line.recv(4096).split(b"\r\nnode: ")[1].split()[0]

        used = set()
        for n in range(12):
            spellings = (f"/rooms/Zo%C3%AB%2B{n}", f"/rooms/Zo%c3%ab+{n}", f"/rooms/%5A%6f%C3%ab%2b{n}",
                         f"/toys/%72ooms/Zo%C3%AB+{n}", f"/rooms/Zo%C3%AB+{n}?from=a/b", f"/rooms/Zo%C3%AB+{n}/")
            nodes = set(map(node_for, spellings))
            self.assertEqual(len(nodes), 1, spellings)
            used |= nodes
        self.assertEqual(len(used), 2)

    def test_a_moved_room_stays_whole_when_its_connections_outlive_its_entry(self):
        self.start_proxy(changes={"expire 21d": "expire 1s"})
        self.displace("home")
        time.sleep(2.5)
        self.spectate("home")
        self.node_with_all(2)


class Reload(ClusterTest):
    def nodes_before_and_after_reload(self, at_age):
        self.start_proxy()
        due = time.monotonic() + at_age
        self.displace("home")
        before = self.node_with_all(1)
        time.sleep(max(0, due - time.monotonic()))
        self.proxy.process.send_signal(signal.SIGUSR2)
        self.proxy_says("Loading success", 2)
        self.spectate("home")
        return before, self.node_with_all(2)

    # HAProxy hands its table over only once it has itself given up waiting for one.
    def test_a_moved_room_stays_where_it_is(self):
        self.assertEqual(*self.nodes_before_and_after_reload(at_age=11))

    def test_a_moved_room_stays_whole_even_if_the_table_is_lost(self):
        self.nodes_before_and_after_reload(at_age=0)


class Failover(ClusterTest):
    def begin_performance(self):
        self.start_proxy()
        spectator = self.spectate("home")
        player = self.play(self.link("home", "play"), "--tune", TUNE)
        spectator.wait_for("fire")
        return player, spectator, self.node_with_all(2)

    def assert_tune_returns_after(self, fate):
        player, spectator, first = self.begin_performance()
        self.nodes[first].process.send_signal(fate)
        died = time.monotonic()
        wait_until(lambda: "reconnected" in player.err, "the player")
        rejoined = time.monotonic() - died
        heard = len(player.pitches())
        player.wait_for("strike", heard + 1)
        sounded = time.monotonic() - died
        print(f"{fate.name}: fired again after {rejoined:.1f} s, first note after {sounded:.1f} s", file=sys.stderr)
        self.assertEqual(self.succeeds(player).pitches()[heard:], PITCHES)
        wait_until(lambda: spectator.pitches()[-len(PITCHES):] == PITCHES, "the spectator to hear it")
        return first, sounded

    def test_players_resume_within_five_seconds_of_a_death_and_newcomers_follow_them(self):
        first, silence = self.assert_tune_returns_after(signal.SIGKILL)
        self.assertLess(silence, 5)
        self.nodes[first].wait()
        self.start_node(first)
        self.proxy_says(f"{first} is UP")
        self.assertEqual(self.succeeds(self.play(self.link("home", "play"))).pitches(), PITCHES)
        self.assertNotEqual(self.node_with_all(1), first)

    def test_nobody_stays_behind_on_a_node_that_freezes_and_wakes(self):
        first, _ = self.assert_tune_returns_after(signal.SIGSTOP)
        self.nodes[first].process.send_signal(signal.SIGCONT)
        self.proxy_says(f"{first} is UP")
        self.spectate("home")
        self.assertNotEqual(self.node_with_all(2), first)

    def test_a_stopping_node_lets_its_balls_land_before_the_room_moves(self):
        player, spectator, first = self.begin_performance()
        self.stop(self.nodes[first])
        spectator.wait_for("tune", 3)
        self.assertEqual(spectator.pitches()[:1], PITCHES[:1])
