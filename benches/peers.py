"""Plays the expert level against another engine, through `tictactoe analyse`.

    python3 benches/peers.py mcts      five in a row; needs `pip install open-spiel==2.0.2`
    python3 benches/peers.py ultimate  the same peer, at ultimate
    python3 benches/peers.py gravity   and at gravity
    python3 benches/peers.py figrid    needs `pbrain-figrid`; see docs/engine.md

Each game's record goes to standard error, and the result to standard output.
"""

import argparse
import importlib
import json
import random
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import IO, Protocol

Cell = tuple[int, int]
"""A column and a row, from zero."""

FIGRID_RESERVE_MS = 150
"""figrid keeps this much of a turn in hand, so it is told of a longer turn."""


@dataclass(frozen=True)
class Match:
    """The terms of a match. Those with a game of OpenSpiel's are against its MCTS."""

    board: str
    spiel_game: str | None
    time_ms: int = 100
    opening_moves: int = 0

    @property
    def width(self) -> int:
        return int(self.board.split("x")[0])


MATCHES = {
    "mcts": Match("9x9x5", "mnk(m=9,n=9,k=5)"),
    "ultimate": Match("9x9x3 ultimate", "ultimate_tic_tac_toe"),
    "gravity": Match("7x6x4 gravity", "connect_four"),
    "figrid": Match("15x15x5", None, time_ms=200, opening_moves=4),
}


class Player(Protocol):
    """Anything that answers the moves so far with the next."""

    def move(self, moves: Sequence[Cell]) -> Cell: ...


@dataclass(frozen=True)
class Pipe:
    """A program that is spoken to in lines."""

    to_it: IO[str]
    from_it: IO[str]

    def send(self, *lines: str) -> None:
        print(*lines, sep="\n", file=self.to_it, flush=True)

    def receive(self) -> str:
        if line := self.from_it.readline():
            return line.strip()
        sys.exit("an engine stopped in the middle of a game")


@contextmanager
def running(*command: str) -> Iterator[Pipe]:
    pipe = subprocess.PIPE
    try:
        process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)
    except FileNotFoundError:
        sys.exit(f"{command[0]} was not found; docs/engine.md says how to get it")
    with process:
        assert process.stdin and process.stdout
        yield Pipe(process.stdin, process.stdout)


def record(board: str, moves: Sequence[Cell]) -> str:
    names = (f"{chr(ord('a') + column)}{row + 1}" for column, row in moves)
    return " ".join([board, *names])


@dataclass(frozen=True)
class Analyser:
    """`tictactoe analyse`: a player or, given no time, the referee."""

    pipe: Pipe
    board: str

    def ask(self, moves: Sequence[Cell], field: str) -> str | None:
        self.pipe.send(record(self.board, moves))
        answer = json.loads(self.pipe.receive())
        if "error" in answer:
            sys.exit(answer["error"])
        value: str | None = answer[field]
        return value

    def move(self, moves: Sequence[Cell]) -> Cell:
        best = self.ask(moves, "best")
        assert best, "the game is not over"
        return ord(best[0]) - ord("a"), int(best[1:]) - 1


class Mcts:
    """OpenSpiel's Monte Carlo tree search, with random play-outs and its solver."""

    def __init__(self, match: Match, seed: int) -> None:
        # Imported here, so that a match against figrid does not need it.
        spiel = importlib.import_module("pyspiel")
        self.width = match.width
        self.game = spiel.load_game(match.spiel_game)
        self.evaluator = spiel.RandomRolloutEvaluator(n_rollouts=1, seed=seed)
        self.bot = spiel.MCTSBot(
            self.game,
            self.evaluator,
            uct_c=2.0,
            max_simulations=5000,
            max_memory_mb=1000,
            solve=True,
            seed=seed,
            verbose=False,
        )

    def move(self, moves: Sequence[Cell]) -> Cell:
        state = self.game.new_initial_state()
        for column, row in moves:
            state.apply_action(row * self.width + column)
        row, column = divmod(int(self.bot.step(state)), self.width)
        return column, row


class GravityMcts(Mcts):
    """An action is a column."""

    def move(self, moves: Sequence[Cell]) -> Cell:
        state, columns = self.game.new_initial_state(), [it[0] for it in moves]
        for column in columns:
            state.apply_action(column)
        column = int(self.bot.step(state))
        return column, columns.count(column)


class UltimateMcts(Mcts):
    """An action is one of nine places. A free choice of board is an action of its own."""

    def move(self, moves: Sequence[Cell]) -> Cell:
        state = self.game.new_initial_state()

        def is_free() -> bool:
            name: str = state.action_to_string(state.legal_actions()[0])
            return name.startswith("Choose")

        board = 0
        for column, row in moves:
            if is_free():
                state.apply_action(row // 3 * 3 + column // 3)
            board = row % 3 * 3 + column % 3
            state.apply_action(board)
        if is_free():
            board = int(self.bot.step(state))
            state.apply_action(board)
        place = int(self.bot.step(state))
        return board % 3 * 3 + place % 3, board // 3 * 3 + place // 3


class Figrid:
    """figrid, over the Piskvork protocol, with freestyle rules."""

    def __init__(self, pipe: Pipe, match: Match) -> None:
        self.pipe = pipe
        turn_ms = match.time_ms + FIGRID_RESERVE_MS
        pipe.send(f"START {match.width}", "INFO rule 0", f"INFO timeout_turn {turn_ms}")
        self.reply()

    def reply(self) -> str:
        while (line := self.pipe.receive()).startswith(("MESSAGE", "DEBUG")):
            pass
        return line

    def move(self, moves: Sequence[Cell]) -> Cell:
        # The protocol calls the side to move 1, and its opponent 2.
        stones = (
            f"{column},{row},{1 + (len(moves) - index) % 2}"
            for index, (column, row) in enumerate(moves)
        )
        self.pipe.send("BOARD", *stones, "DONE")
        column, row = self.reply().split(",")
        return int(column), int(row)


@dataclass
class Timed:
    """A player's use of time, to show that the match was fair."""

    seconds: float = 0.0
    longest: float = 0.0
    moves: int = 0

    def move(self, player: Player, moves: Sequence[Cell]) -> Cell:
        start = time.perf_counter()
        cell = player.move(moves)
        taken = time.perf_counter() - start
        self.seconds += taken
        self.longest = max(self.longest, taken)
        self.moves += 1
        return cell

    def __str__(self) -> str:
        mean = self.seconds / self.moves
        return f"{1000 * mean:.0f} ms a move, at most {1000 * self.longest:.0f} ms"


def opening(match: Match, seed: int) -> list[Cell]:
    """Random cells of the 7x7 square in the middle."""
    middle = range(match.width // 2 - 3, match.width // 2 + 4)
    cells = [(column, row) for column in middle for row in middle]
    return random.Random(seed).sample(cells, match.opening_moves)


def play(options: argparse.Namespace, game: int, clocks: Sequence[Timed]) -> str:
    """Plays one game. Two games in a row share an opening, with the sides swapped."""
    match, seed = MATCHES[options.peer], options.seed + game // 2
    with ExitStack() as stack:

        def analyser(time_ms: int) -> Analyser:
            flags = ["--time-ms", str(time_ms), "--seed", str(seed)]
            pipe = stack.enter_context(running(options.tictactoe, "analyse", *flags))
            return Analyser(pipe, match.board)

        mcts = {"ultimate": UltimateMcts, "gravity": GravityMcts}.get(
            options.peer, Mcts
        )
        peer: Player = (
            mcts(match, seed)
            if match.spiel_game
            else Figrid(stack.enter_context(running(options.figrid)), match)
        )
        players, referee = (analyser(match.time_ms), peer), analyser(0)
        moves = opening(match, seed)
        while not (winner := referee.ask(moves, "winner")):
            turn = (len(moves) + game) % 2
            moves.append(clocks[turn].move(players[turn], moves))
    ours = "XO"[game % 2]
    result = {"tie": "drawn", ours: "won"}.get(winner, "lost")
    print(f"{record(match.board, moves)} # {result} as {ours}", file=sys.stderr)
    return result


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("peer", choices=MATCHES)
    parser.add_argument("--openings", type=int, default=25, help="two games each")
    parser.add_argument("--seed", type=int, default=0, help="of the first opening")
    parser.add_argument("--tictactoe", default="target/release/tictactoe")
    parser.add_argument("--figrid", default="pbrain-figrid")
    options = parser.parse_args()
    if options.openings < 1:
        parser.error("--openings must be at least 1")

    games, clocks = 2 * options.openings, (Timed(), Timed())
    results = Counter(play(options, game, clocks) for game in range(games))
    points = results["won"] + results["drawn"] / 2
    tally = ", ".join(f"{results[kind]} {kind}" for kind in ("won", "drawn", "lost"))
    print(f"{MATCHES[options.peer].board}: expert has {points / games:.0%} ({tally})")
    print(f"expert: {clocks[0]}; the peer: {clocks[1]}")


if __name__ == "__main__":
    main()
