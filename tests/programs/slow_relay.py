"""slow_relay.py HOST:PORT BYTES_A_SECOND prints a port that leads there, over one shared slow link."""

import asyncio
import sys
import time


class Wire:
    def __init__(self, rate):
        self.rate = rate
        self.free_at = 0

    async def carry(self, reader, writer):
        while data := await reader.read(512):
            self.free_at = max(self.free_at, time.monotonic()) + len(data) / self.rate
            await asyncio.sleep(self.free_at - time.monotonic())
            writer.write(data)
        writer.close()


async def main(authority, rate):
    up, down = Wire(int(rate)), Wire(int(rate))

    async def relay(near_reader, near_writer):
        far_reader, far_writer = await asyncio.open_connection(*authority.split(":"))
        await asyncio.gather(up.carry(near_reader, far_writer), down.carry(far_reader, near_writer),
                             return_exceptions=True)

    server = await asyncio.start_server(relay, "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


asyncio.run(main(*sys.argv[1:]))
