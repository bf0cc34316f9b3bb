"""The programs that can play a match, and how each is asked for its move."""

import json
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO, Protocol

Cell = tuple[int, int]
"""A column and a row, from zero."""


class Player(Protocol):
    """Anything that answers the moves so far with the next."""

    def move(self, moves: Sequence[Cell]) -> Cell: ...


@dataclass(frozen=True)
class Pipe:
    """A program that is spoken to in lines."""

    name: str
    to_it: IO[str]
    from_it: IO[str]

    def send(self, *lines: str) -> None:
        print(*lines, sep="\n", file=self.to_it, flush=True)

    def receive(self) -> str:
        if line := self.from_it.readline():
            return line.strip()
        sys.exit(f"{self.name} stopped in the middle of a game")


@contextmanager
def running(*command: str) -> Iterator[Pipe]:
    pipe = subprocess.PIPE
    try:
        process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)
    except OSError as error:
        sys.exit(f"cannot run {command[0]}: {error.strerror}")
    with process:
        assert process.stdin and process.stdout
        try:
            yield Pipe(command[0], process.stdin, process.stdout)
        finally:
            process.kill()


def cell_of(name: str) -> Cell:
    return ord(name[0]) - ord("a"), int(name[1:]) - 1


def record(board: str, moves: Sequence[Cell]) -> str:
    names = (f"{chr(ord('a') + column)}{row + 1}" for column, row in moves)
    return " ".join([board, *names])


def size_of(board: str) -> tuple[int, int]:
    """Returns a board's width and height."""
    width, height, _ = board.split("x", 2)
    return int(width), int(height)


@dataclass(frozen=True)
class Analyser:
    """`tictactoe analyse`: a player or, given no time, the referee."""

    pipe: Pipe
    board: str

    def answer(self, moves: Sequence[Cell]) -> dict[str, str | None]:
        self.pipe.send(record(self.board, moves))
        answer: dict[str, str | None] = json.loads(self.pipe.receive())
        if "error" in answer:
            sys.exit(f"{record(self.board, moves)}: {answer['error']}")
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
        if (reply := self.reply()) != "OK":
            sys.exit(f"{pipe.name} will not play on {board}: {reply}")
        limits = f"INFO timeout_turn {turn_ms}", "INFO timeout_match 0"
        pipe.send("INFO rule 0", *limits)

    def reply(self) -> str:
        while True:
            line = self.pipe.receive()
            if line and not line.startswith(("MESSAGE", "DEBUG")):
                return line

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
        reply = self.reply()
        try:
            column, row = map(int, reply.split(","))
        except ValueError:
            sys.exit(f"{self.pipe.name} answered {reply!r} instead of a move")
        return column, row
