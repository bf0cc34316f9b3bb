"""Checks four in a row against an outside solver: `pip install bitbully bitbully-databases`.

    python3 benches/four_in_a_row.py positions   random positions of every stage
    python3 benches/four_in_a_row.py games       games against an opponent that often errs

Every answer of `tictactoe analyse` must have the right value, and a move that keeps it. Each
game's record goes to standard error.
"""

import argparse
import importlib
import random
import sys
import time
from collections import Counter
from collections.abc import Sequence

from matches.players import Analyser, Cell, PlayerError, cell_of, record, running

BOARD = "7x6x4 gravity"
CELLS = 42
VALUES = {1: "win", 0: "draw", -1: "loss"}


class Oracle:
    """BitBully, with its own opening book."""

    def __init__(self) -> None:
        self.module = importlib.import_module("bitbully")
        self.solver = self.module.BitBully()

    def is_over(self, moves: Sequence[Cell]) -> bool:
        return bool(self.module.Board([column for column, _ in moves]).is_game_over())

    def careful_moves(self, moves: Sequence[Cell]) -> list[Cell]:
        """Returns the moves that do not win, and do not let the opponent win at once."""
        columns = [column for column, _ in moves]
        board = self.module.Board(columns)
        return [
            (column, columns.count(column))
            for column in board.legal_moves(non_losing=True)
            if not board.can_win_next(column)
        ]

    def values(self, moves: Sequence[Cell]) -> dict[Cell, int]:
        """Returns 1, 0 or -1 for each legal move."""
        columns = [column for column, _ in moves]
        scores = self.solver.score_all_moves(self.module.Board(columns))
        return {
            (column, columns.count(column)): (score > 0) - (score < 0)
            for column, score in scores.items()
        }


class Examiner:
    def __init__(self, engine: Analyser) -> None:
        self.engine = engine
        self.oracle = Oracle()
        self.times: list[tuple[float, str]] = []

    def checked_move(self, moves: Sequence[Cell]) -> Cell:
        start = time.perf_counter()
        answer = self.engine.answer(moves)
        self.times.append((time.perf_counter() - start, record(BOARD, moves)))
        values = self.oracle.values(moves)
        value, cell = max(values.values()), cell_of(answer["best"] or "")
        if answer["value"] != VALUES[value] or values[cell] != value:
            sys.exit(f"this is a {VALUES[value]}, with the moves {values}: {answer}")
        return cell

    def check_positions(self, each: int, rng: random.Random) -> None:
        """Checks this many positions for each number of marks, from careful random games."""
        checked = Counter[int]()
        while checked[CELLS - 1] < each:
            moves: list[Cell] = []
            while cells := self.oracle.careful_moves(moves):
                moves.append(rng.choice(cells))
                if len(moves) < CELLS and checked[len(moves)] < each:
                    checked[len(moves)] += 1
                    self.checked_move(moves)

    def play(self, ours: str, rng: random.Random) -> str:
        """The opponent plays any of the best moves or, now and then, any move at all."""
        moves: list[Cell] = []
        error_rate = rng.choice([0, 0.05, 0.15, 0.4])
        while not self.oracle.is_over(moves):
            cell = self.checked_move(moves)
            if "XO"[len(moves) % 2] != ours:
                values = self.oracle.values(moves)
                best = [other for other in values if values[other] == values[cell]]
                cell = rng.choice(list(values) if rng.random() < error_rate else best)
            moves.append(cell)
        print(record(BOARD, moves), file=sys.stderr)
        winner = self.engine.answer(moves)["winner"]
        return {ours: "won", "tie": "drawn"}.get(winner or "", "lost") + f" as {ours}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("part", choices=["positions", "games"])
    parser.add_argument("--each", type=int, default=100, help="of a stage, or a side")
    parser.add_argument("--tictactoe", default="target/release/tictactoe")
    options = parser.parse_args()
    if options.each < 1:
        parser.error("--each must be at least 1")
    rng = random.Random(0)
    with running(
        options.tictactoe, "analyse", "--time-ms=1000", "--seed=0", ms=1000
    ) as pipe:
        examiner = Examiner(Analyser(pipe, BOARD))
        if options.part == "positions":
            examiner.check_positions(options.each, rng)
        else:
            results = Counter(examiner.play(ours, rng) for ours in "XO" * options.each)
            print(", ".join(f"{count} {name}" for name, count in results.items()))
    seconds, slowest = max(examiner.times)
    different = len({game for _, game in examiner.times})
    print(
        f"all {len(examiner.times)} answers are right, for {different} different records"
    )
    print(f"the slowest took {seconds:.2f} s: {slowest}")


if __name__ == "__main__":
    try:
        main()
    except PlayerError as error:
        sys.exit(str(error))
