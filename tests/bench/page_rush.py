"""Measures how late a busy room's ticks are while a thousand people at once download the page."""

import re
import resource
import selectors
import socket
import time
import unittest

from harness import ProgramTest, fetch

CROWD = 1000


def download_together(port, path):
    waiting = selectors.DefaultSelector()
    for _ in range(CROWD):
        connection = socket.create_connection(("127.0.0.1", port))
        connection.sendall(f"GET {path} HTTP/1.1\r\nHost: bench\r\nAccept-Encoding: gzip\r\n\r\n".encode())
        waiting.register(connection, selectors.EVENT_READ)
    buffer, received = bytearray(1 << 18), 0
    while waiting.get_map():
        for key, _ in waiting.select():
            count = key.fileobj.recv_into(buffer)
            received += count
            if not count:
                waiting.unregister(key.fileobj)
                key.fileobj.close()
    return received


class Rush(ProgramTest):
    def test_tick_lateness(self):
        resource.setrlimit(resource.RLIMIT_NOFILE, (4 * CROWD, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
        server = self.serve("--open")
        wasm = re.search(r'"(\?[^"]*wasm)"', fetch(f"http://{server.authority}/rooms/home")[1])[1]
        self.ctl("load", server.address, "--seconds", 60)
        time.sleep(2)

        def histogram():
            buckets = re.findall(r'lateness_seconds_bucket{le="(.+)"} (\S+)', fetch(server.metrics_url)[1])
            return {float(bound): float(count) for bound, count in buckets}

        for crowded in (False, True):
            before, received = histogram(), 0
            for _ in range(15):
                received += download_together(int(server.authority.split(":")[1]), "/" + wasm) if crowded else 0
                time.sleep(1)
            ticks = {bound: count - before[bound] for bound, count in histogram().items()}
            p99, worst = (min(bound for bound in ticks if ticks[bound] >= share * max(ticks.values()))
                          for share in (0.99, 1))
            print(f"{received / 1e9:.1f} GB sent: 99% of ticks within {1000 * p99} ms, all within {1000 * worst} ms")


if __name__ == "__main__":
    unittest.main()
