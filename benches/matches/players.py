"""The programs that can play a match, and how each is asked for its move."""

import json
import os
import queue
import re
import shutil
import subprocess
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Protocol, TypedDict

PATIENCE_SECONDS = 30
"""A program has hung if it is silent for this much longer than it may think."""

Cell = tuple[int, int]
"""A column and a row, from zero."""


class Answer(TypedDict, total=False):
    """What `tictactoe analyse` says of a position."""

    best: str | None
    value: str | None
    winner: str | None
    legal: list[str]
    error: str


class Player(Protocol):
    """Anything that answers the moves so far with the next."""

    def move(self, moves: Sequence[Cell]) -> Cell: ...


class PlayerError(Exception):
    """A program cannot go on with the match."""


class Pipe:
    """A program that is spoken to in lines."""

    def __init__(self, name: str, to_it: IO[str], from_it: IO[str], ms: int) -> None:
        self.name = name
        self.to_it = to_it
        self.seconds = ms / 1000 + PATIENCE_SECONDS
        self.lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        threading.Thread(target=self.listen, args=[from_it], daemon=True).start()

    def listen(self, from_it: IO[str]) -> None:
        with from_it:
            for line in from_it:
                self.lines.put(line.strip())
        self.lines.put(None)

    def send(self, *lines: str) -> None:
        # If the program has stopped, `receive` says so.
        with suppress(OSError):
            print(*lines, sep="\n", file=self.to_it, flush=True)

    def receive(self) -> str:
        try:
            line = self.lines.get(timeout=self.seconds)
        except queue.Empty:
            raise PlayerError(
                f"{self.name} is silent after {self.seconds:.0f} s"
            ) from None
        if line is None:
            raise PlayerError(f"{self.name} stopped in the middle of a game")
        return line


@contextmanager
def running(name: str, *arguments: str, ms: int) -> Iterator[Pipe]:
    """Runs a program that may think for `ms`. It runs in its own folder, where its data is."""
    program = Path(os.path.abspath(shutil.which(name) or name))
    try:
        process = subprocess.Popen(
            [program, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=program.parent,
            errors="replace",
        )
    except OSError as error:
        raise PlayerError(f"cannot run {name}: {error.strerror}") from None
    assert process.stdin and process.stdout
    try:
        yield Pipe(name, process.stdin, process.stdout, ms)
    finally:
        with suppress(OSError):
            process.stdin.close()
        process.kill()
        process.wait()


def cell_of(name: str) -> Cell:
    return ord(name[0]) - ord("a"), int(name[1:]) - 1


def name_of(cell: Cell) -> str:
    column, row = cell
    return f"{chr(ord('a') + column)}{row + 1}"


def record(board: str, moves: Sequence[Cell]) -> str:
    return " ".join([board, *map(name_of, moves)])


def size_of(board: str) -> tuple[int, int]:
    """Returns a board's width and height."""
    width, height, _ = board.split("x", 2)
    return int(width), int(height)


@dataclass(frozen=True)
class Analyser:
    """`tictactoe analyse`: a player or, given no time, the referee."""

    pipe: Pipe
    board: str

    def answer(self, moves: Sequence[Cell]) -> Answer:
        self.pipe.send(record(self.board, moves))
        answer: Answer = json.loads(self.pipe.receive())
        if "error" in answer:
            raise PlayerError(f"{record(self.board, moves)}: {answer['error']}")
        return answer

    def move(self, moves: Sequence[Cell]) -> Cell:
        best = self.answer(moves)["best"]
        assert best, "the game is not over"
        return cell_of(best)


class Gomocup:
    """A program that speaks the Gomocup protocol, with freestyle rules.

    It is told the whole board for its first move, and after that only our moves. So it can
    keep what it has learnt from one move to the next, as it does in a tournament.
    """

    def __init__(self, pipe: Pipe, board: str, turn_ms: int) -> None:
        self.pipe = pipe
        self.has_moved = False
        pipe.send(f"START {size_of(board)[0]}")
        self.reply("OK")
        pipe.send("INFO rule 0", f"INFO timeout_turn {turn_ms}")
        # These two say that the whole game has no time limit.
        pipe.send("INFO timeout_match 0", "INFO time_left 2147483647")

    def reply(self, pattern: str) -> re.Match[str]:
        """Waits for a line that matches. Programs print banners and remarks in between."""
        while True:
            line = self.pipe.receive()
            if reply := re.fullmatch(pattern, line):
                return reply
            if line.startswith("ERROR"):
                raise PlayerError(f"{self.pipe.name} says: {line}")

    def end(self) -> None:
        self.pipe.send("END")

    def move(self, moves: Sequence[Cell]) -> Cell:
        if self.has_moved:
            self.pipe.send("TURN {},{}".format(*moves[-1]))
        else:
            # The protocol calls the side to move 1, and its opponent 2.
            stones = (
                f"{column},{row},{1 + (len(moves) - index) % 2}"
                for index, (column, row) in enumerate(moves)
            )
            self.pipe.send("BOARD", *stones, "DONE")
        self.has_moved = True
        column, row = self.reply(r"(-1|\d\d?) *, *(-1|\d\d?)").groups()
        return int(column), int(row)
