"""Plays many live games at once through `tictactoe serve` and through ntfy, on Linux.

Both run on loopback, one after the other. As in a browser, a player has a
subscription, and posts on a second connection for as long as the relay keeps that
open. A player answers a move after 0.5 to 1.5 seconds. A move's delay runs from the
start of its POST until the other player has read it.

It fails if `serve` loses a move, or if its memory reaches 100 MB.
"""

import argparse
import asyncio
import contextlib
import json
import random
import resource
import socket
import statistics
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

MAX_MEGABYTES = 100
# A move that has not come by then is lost.
PATIENCE_SECONDS = 60
# The size of a real message at a game's start. Each move adds a cell to both statements.
MESSAGE_BYTES = 780
MOVE_BYTES = 7


class Player:
    def __init__(self, port: int, topic: str) -> None:
        self.port, self.topic = port, topic

    async def connect(self) -> None:
        self.stream, self.subscriber = await asyncio.open_connection(
            "127.0.0.1", self.port
        )
        # With HTTP/1.0 the stream comes without chunks.
        request = f"GET /{self.topic}/json?since=all HTTP/1.0\r\n\r\n"
        self.subscriber.write(request.encode())
        await read_head(self.stream)
        await self.stream.readline()
        self.poster: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, text: str) -> None:
        if self.poster is None or self.poster[0].at_eof():
            self.poster = await asyncio.open_connection("127.0.0.1", self.port)
        answers, requests = self.poster
        head = (
            f"POST /{self.topic} HTTP/1.1\r\nHost: relay\r\nContent-Length: {len(text)}"
        )
        requests.write(f"{head}\r\n\r\n{text}".encode())
        headers = await read_head(answers)
        await answers.readexactly(int(headers["content-length"]))
        if headers.get("connection") == "close":
            requests.close()
            self.poster = None

    async def hear(self, text: str) -> float:
        """Returns the time at which that message came."""
        while json.loads(await self.stream.readline()).get("message") != text:
            pass
        return time.perf_counter()


async def read_head(stream: asyncio.StreamReader) -> dict[str, str]:
    status, *lines = (await stream.readuntil(b"\r\n\r\n")).decode().lower().splitlines()
    if " 200 " not in status:
        raise ConnectionError(status)
    return dict(line.split(": ", 1) for line in lines if line)


async def play(
    players: list[Player], moves: int, seed: int, delays: list[float]
) -> None:
    chance = random.Random(seed)
    with contextlib.suppress(OSError, EOFError, ValueError, asyncio.TimeoutError):
        for move in range(moves):
            await asyncio.sleep(chance.uniform(0.5, 1.5))
            text = f"move {move} ".ljust(MESSAGE_BYTES + move * MOVE_BYTES, "x")
            mover, other = players[move % 2], players[1 - move % 2]
            start = time.perf_counter()
            both = asyncio.gather(mover.post(text), other.hear(text))
            _, arrival = await asyncio.wait_for(both, PATIENCE_SECONDS)
            delays.append(arrival - start)


async def play_all(port: int, games: int, moves: int) -> list[float]:
    tables = [[Player(port, f"game-{game}") for _ in "XO"] for game in range(games)]
    for players in tables:
        await asyncio.gather(*(player.connect() for player in players))
    delays: list[float] = []
    await asyncio.gather(
        *(play(it, moves, seed, delays) for seed, it in enumerate(tables))
    )
    return delays


@contextlib.contextmanager
def running(command: list[str]) -> Iterator[tuple[int, int]]:
    """Gives the command an address to listen on. Yields its port and its process id."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(
        [*command, f"127.0.0.1:{port}"], stdout=quiet, stderr=quiet
    ) as server:
        try:
            while not is_listening(port):
                if server.poll() is not None:
                    raise SystemExit(f"{command[0]} did not start")
                time.sleep(0.1)
            yield port, server.pid
        finally:
            server.kill()


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def peak_megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, nargs="+", default=[100, 1000])
    parser.add_argument("--moves", type=int, default=40, help="in each game")
    parser.add_argument("--tictactoe", default="target/release/tictactoe")
    parser.add_argument("--ntfy", default="ntfy")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # All the players have one address, so ntfy's limits for an address are lifted.
    unlimited = [
        "--visitor-request-limit-exempt-hosts=127.0.0.1",
        "--visitor-subscription-limit=100000",
    ]
    relays = {
        "serve": [options.tictactoe, "serve", "--listen"],
        "ntfy": [options.ntfy, "serve", *unlimited, "--listen-http"],
    }

    has_failed = False
    print("| relay | games | moves lost | median | 99th percentile | peak memory |")
    for games in options.games:
        for name, command in relays.items():
            with running(command) as (port, pid):
                delays = asyncio.run(play_all(port, games, options.moves))
                megabytes = peak_megabytes(pid)
            total = games * options.moves
            cuts = statistics.quantiles([1000 * it for it in delays], n=100)
            print(
                f"| {name} | {games:,} | {total - len(delays)} of {total:,} "
                f"| {cuts[49]:.1f} ms | {cuts[98]:.1f} ms | {megabytes:.0f} MB |",
                flush=True,
            )
            is_poor = len(delays) < total or megabytes >= MAX_MEGABYTES
            has_failed |= name == "serve" and is_poor
    raise SystemExit(has_failed)


if __name__ == "__main__":
    main()
