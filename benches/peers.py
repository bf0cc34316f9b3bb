"""Plays our engine against another, through `tictactoe analyse`.

    python3 benches/peers.py gomocup --peer PATH    any program that speaks the Gomocup protocol
    python3 benches/peers.py tictactoe --peer PATH  another build of this one, on any --board
    python3 benches/peers.py mcts                   OpenSpiel's MCTS, at five in a row on 9x9
    python3 benches/peers.py ultimate               the same peer, at ultimate
    python3 benches/peers.py gravity                and at gravity

OpenSpiel comes from `pip install open-spiel==2.0.2`. Each opening is played from both sides. Each
game's record goes to standard error, and the score with its 95% error to standard output.
"""

import argparse
import random
import re
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from matches import open_spiel
from matches.players import Analyser, Cell, Gomocup, Player, PlayerError
from matches.players import cell_of, name_of, record, running, size_of
from matches.score import Score

GOMOKU = "15x15x5"
GOMOKU_OPENINGS = Path(__file__).with_name("openings.txt")


@dataclass
class Clock:
    """A player's use of time, to show that the match was fair."""

    turns: list[float] = field(default_factory=list)

    def move(self, player: Player, moves: Sequence[Cell]) -> Cell:
        start = time.perf_counter()
        cell = player.move(moves)
        self.turns.append(1000 * (time.perf_counter() - start))
        return cell

    def __str__(self) -> str:
        mean = sum(self.turns) / len(self.turns)
        return f"{mean:.1f} ms a move, at most {max(self.turns):.0f} ms"


class Match:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.clocks = Clock(), Clock()
        self.board: str = options.board
        if options.kind in open_spiel.GAMES:
            self.board = open_spiel.GAMES[options.kind][0]

    def openings(self) -> list[list[Cell]]:
        """Gomoku's are balanced. Elsewhere a game starts with `--random-marks` near the middle."""
        options = self.options
        if self.board != GOMOKU and not options.opening_files:
            return [self.random_opening(seed) for seed in range(options.openings)]
        files = options.opening_files or [GOMOKU_OPENINGS]
        lines = (line for file in files for line in file.read_text().splitlines())
        prefix = f"{self.board} "
        records = [line for line in lines if line.startswith(prefix)]
        if len(records) < options.openings:
            sys.exit(f"there are only {len(records)} openings for {self.board}")
        names = (line.removeprefix(prefix).split() for line in records)
        return [list(map(cell_of, moves)) for moves in names][: options.openings]

    def random_opening(self, seed: int) -> list[Cell]:
        width, height = size_of(self.board)
        rng = random.Random(self.options.seed + seed)
        moves: list[Cell] = []
        with ExitStack() as stack:
            referee = self.analyser(stack, self.options.tictactoe, 0, seed)
            for _ in range(self.options.random_marks):
                legal = list(map(cell_of, referee.answer(moves)["legal"]))
                near = [
                    (column, row)
                    for column, row in legal
                    if max(abs(column - width // 2), abs(row - height // 2)) <= 3
                ]
                if legal:
                    moves.append(rng.choice(near or legal))
        return moves

    def analyser(self, stack: ExitStack, path: str, ms: int, seed: int) -> Analyser:
        flags = [f"--time-ms={ms}", f"--seed={seed}", f"--level={self.options.level}"]
        pipe = stack.enter_context(running(path, "analyse", *flags, ms=ms))
        return Analyser(pipe, self.board)

    def peer(self, stack: ExitStack, seed: int) -> Player:
        options = self.options
        ms = options.peer_ms or options.time_ms
        if options.kind == "gomocup":
            pipe = stack.enter_context(running(options.peer, ms=ms))
            program = Gomocup(pipe, self.board, ms)
            stack.callback(program.end)
            return program
        if options.kind == "tictactoe":
            return self.analyser(stack, options.peer, ms, seed)
        _, game, mcts = open_spiel.GAMES[options.kind]
        return mcts(self.board, game, seed)

    def play(self, opening: Sequence[Cell], seed: int, ours: str) -> float:
        """Plays one game with the mark `ours`, and returns our points."""
        program = self.options.tictactoe
        with ExitStack() as stack:
            we = self.analyser(stack, program, self.options.time_ms, seed)
            players = we, self.peer(stack, seed)
            referee = self.analyser(stack, program, 0, seed)
            moves = list(opening)
            while not (winner := (answer := referee.answer(moves))["winner"]):
                turn = int("XO"[len(moves) % 2] != ours)
                cell = self.clocks[turn].move(players[turn], moves)
                if name_of(cell) not in answer["legal"]:
                    who = "the peer" if turn else "our engine"
                    game = record(self.board, moves)
                    raise PlayerError(f"{who} may not play {name_of(cell)} in {game}")
                moves.append(cell)
        points = {ours: 1.0, "tie": 0.5}.get(winner, 0.0)
        sys.stderr.write(f"{record(self.board, moves)} # {points:g} as {ours}\n")
        return points

    def play_pair(self, number: int, opening: Sequence[Cell]) -> tuple[float, float]:
        seed = self.options.seed + number
        return self.play(opening, seed, "X"), self.play(opening, seed, "O")


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("kind", choices=["gomocup", "tictactoe", *open_spiel.GAMES])
    add("--peer", metavar="PATH", help="the other program")
    add("--tictactoe", metavar="PATH", default="target/release/tictactoe")
    add("--board", default=GOMOKU, help="such as 9x9x5, or '6x6x4 misere'")
    add("--level", default="expert", help="ours, and another build's")
    add("--time-ms", type=int, default=100, help="for each of our moves")
    add("--peer-ms", type=int, help="what the peer is told, if that differs")
    add("--openings", type=int, default=25, help="two games each")
    add("--opening-files", type=Path, nargs="+", help="with one record on each line")
    add("--random-marks", type=int, default=0, help="where there is no file")
    add("--seed", type=int, default=0, help="of the first opening")
    add("--jobs", type=int, default=1, help="games at once; each needs a core")
    add("--gain", type=float, help="stop once a gain of this many Elo is shown, or not")
    options = parser.parse_args()
    if min(options.openings, options.jobs, options.time_ms) < 1:
        parser.error("--openings, --jobs and --time-ms must be at least 1")
    if options.kind not in open_spiel.GAMES and not options.peer:
        parser.error(f"{options.kind} needs --peer PATH")
    if options.kind == "gomocup" and not re.fullmatch(r"(\d+)x\1x5", options.board):
        parser.error(
            "a Gomocup program plays five in a row on a square, such as 15x15x5"
        )
    for file in options.opening_files or []:
        if not file.is_file():
            parser.error(f"there is no file {file}")
    return options


def play_match(match: Match, score: Score) -> None:
    options, openings = match.options, match.openings()
    pool = ThreadPoolExecutor(options.jobs)
    try:
        for pair in pool.map(match.play_pair, range(len(openings)), openings):
            score.pairs.append(pair)
            if options.gain and (verdict := score.verdict(options.gain)):
                print(f"the sequential test says: {verdict}")
                return
    finally:
        pool.shutdown(cancel_futures=True)


def main() -> None:
    match, score = Match(read_options()), Score()
    try:
        play_match(match, score)
    except PlayerError as error:
        # A program's failure says nothing of its strength, so it does not count as a loss.
        sys.exit(f"the match was cut short: {error}")
    finally:
        if score.pairs:
            print(f"{match.board}: {match.options.level} has {score}")
            print(f"ours: {match.clocks[0]}; the peer: {match.clocks[1]}")


if __name__ == "__main__":
    main()
