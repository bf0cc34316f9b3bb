"""OpenSpiel's Monte Carlo tree search as a player."""

import importlib
from collections.abc import Sequence

from .players import Cell, size_of


class Mcts:
    """OpenSpiel's Monte Carlo tree search, with random play-outs and its solver."""

    def __init__(self, board: str, game: str, seed: int) -> None:
        # This is imported here, so that other matches do not need it.
        spiel = importlib.import_module("pyspiel")
        self.width = size_of(board)[0]
        self.game = spiel.load_game(game)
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
        state = self.game.new_initial_state()
        columns = [column for column, _ in moves]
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


GAMES = {
    "mcts": ("9x9x5", "mnk(m=9,n=9,k=5)", Mcts),
    "ultimate": ("9x9x3 ultimate", "ultimate_tic_tac_toe", UltimateMcts),
    "gravity": ("7x6x4 gravity", "connect_four", GravityMcts),
}
"""For each match: our name for its game, OpenSpiel's name, and the player."""
