"""A client that knows only proto/ and docs/protocol.md, on an independent WebSocket library.

    protoc -I proto --python_out=DIR proto/*.proto
    PYTHONPATH=DIR python3 tests/programs/stranger.py LINK
"""

import asyncio
import sys
from collections.abc import AsyncIterator
from typing import Any

import lullaby_pb2 as pb
import websockets


class Stranger:
    def __init__(self, socket: Any) -> None:
        self.socket = socket
        self.sequence = 0

    @classmethod
    async def join(cls, link: str, watch: bool = False, **options: Any) -> "Stranger":
        url, _, key = link.partition("#")
        stranger = cls(await websockets.connect(url, **options))
        await stranger.send(hello=pb.Hello(version=pb.PROTOCOL_VERSION, key=key, name="Python", watch=watch))
        return stranger

    async def send(self, **body: Any) -> None:
        await self.socket.send(pb.ClientMessage(**body).SerializeToString())

    async def command(self, **intent: Any) -> None:
        self.sequence += 1
        await self.send(command=pb.Command(sequence=self.sequence, **intent))

    async def each(self, kind: str) -> AsyncIterator[Any]:
        async for data in self.socket:
            message = pb.ServerMessage.FromString(data)
            if message.HasField(kind):
                yield getattr(message, kind)
            elif message.HasField("farewell"):
                raise ConnectionError(message.farewell.reason)

    async def next(self, kind: str) -> Any:
        return await anext(self.each(kind))

    async def play(self) -> list[int]:
        """Fires, and returns the pitches struck until no performance is under way."""
        await self.command(fire=pb.Command.Nothing())
        pitches: list[int] = []
        async for snapshot in self.each("snapshot"):
            pitches += [strike.pitch for strike in snapshot.strikes]
            if snapshot.HasField("performances") and not snapshot.performances.list:
                break
        return pitches


async def main(link: str) -> None:
    stranger = await Stranger.join(link)
    print(await stranger.play())
    await stranger.socket.close()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
