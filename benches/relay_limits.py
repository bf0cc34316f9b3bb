"""Drives `tictactoe serve` past each of its limits, under a cap on memory, on Linux.

Each load gets a server of its own, on loopback. A new game must then still get
through. It fails if one does not, or if an unread download stays open.
"""

import argparse
import os
import resource
import socket
import time
from collections.abc import Callable
from pathlib import Path

from relay import peak_megabytes, running

# The most that the server may allocate. The program's own file is not counted.
CAP_MEGABYTES = 400
TOPICS = 4096
UNREAD_SECONDS = 30


class Load:
    """The connections stay open for as long as this is kept."""

    def __init__(self, port: int, pid: int, download: str) -> None:
        self.port, self.pid, self.download = port, pid, download
        self.connections: list[socket.socket] = []

    def send(self, line: str, rest: str = "\r\n", client: int = 0) -> socket.socket:
        connection = socket.socket()
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        connection.connect(("127.0.0.1", self.port))
        head = f"{line} HTTP/1.1\r\nX-Forwarded-For: 203.0.113.{client}\r\n"
        connection.sendall(f"{head}{rest}".encode())
        return connection

    def post(self, topic: str, text: str, client: int = 0) -> int:
        rest = f"Content-Length: {len(text)}\r\n\r\n{text}"
        with self.send(f"POST /{topic}", rest, client) as connection:
            return int(connection.recv(12)[9:])

    def small_messages(self) -> None:
        for number in range(33 * TOPICS):
            self.post(str(number % TOPICS), "x" * 150)

    def control_characters(self) -> None:
        for number in range(TOPICS + 100):
            self.post(str(number), "\x01" * 4096)
            self.post(str(number), "\x01" * 1340)

    def subscriptions(self) -> None:
        for number in range(4200):
            topics = ",".join(f"{number}-{it}".ljust(64, "a") for it in range(64))
            connection = self.send(f"GET /{topics}/json", client=number % 200)
            connection.recv(12)
            self.connections.append(connection)

    def unfinished_requests(self) -> None:
        rest = f"X-Padding: {'a' * 15000}\r\nContent-Length: 4096\r\n\r\n{'x' * 4000}"
        self.connections += [self.send("POST /a", rest) for _ in range(3000)]

    def unread_downloads(self) -> None:
        before = self.open_files()
        self.connections += [self.send(f"GET /{self.download}") for _ in range(200)]
        time.sleep(UNREAD_SECONDS + 10)
        if self.open_files() > before:
            raise SystemExit("an unread download is still open")

    def all_at_once(self) -> None:
        self.control_characters()
        self.subscriptions()
        self.unfinished_requests()

    def open_files(self) -> int:
        return len(os.listdir(f"/proc/{self.pid}/fd"))


LOADS: list[Callable[[Load], None]] = [
    Load.small_messages,
    Load.control_characters,
    Load.subscriptions,
    Load.unfinished_requests,
    Load.unread_downloads,
    Load.all_at_once,
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tictactoe", default="target/release/tictactoe")
    parser.add_argument("--site", type=Path, default="dist")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    download = str(next(options.site.rglob("*.wasm")).relative_to(options.site))
    cap = ["prlimit", f"--data={CAP_MEGABYTES * 10**6}"]
    serve = [options.tictactoe, "serve", "--behind-proxy", "--site", str(options.site)]

    print("| load | peak memory |")
    for apply in LOADS:
        with running([*cap, *serve, "--listen"]) as (port, pid):
            load = Load(port, pid, download)
            apply(load)
            if load.post("new-game", "move", client=255) != 200:
                raise SystemExit(f"{apply.__name__} shut a new game out")
            name = apply.__name__.replace("_", " ")
            print(f"| {name} | {peak_megabytes(pid):.0f} MB |", flush=True)


if __name__ == "__main__":
    main()
