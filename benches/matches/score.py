"""A match's score, its error, and the sequential test that can end the match early."""

import math
import statistics
from dataclasses import dataclass, field

FEWEST_PAIRS = 20
"""With fewer pairs of games, their variance is too uncertain for the sequential test."""

DECISIVE = math.log(0.95 / 0.05)
"""At this logarithm of the likelihood ratio, either verdict is wrong one time in twenty."""


@dataclass
class Score:
    """Our points in each pair of games. A pair shares an opening, so it is one observation."""

    pairs: list[tuple[float, float]] = field(default_factory=list)

    def shares(self) -> list[float]:
        return [sum(pair) / 2 for pair in self.pairs]

    def verdict(self, elo: float) -> str | None:
        """Says whether we are stronger by `elo` or not at all, once the games show which."""
        shares = self.shares()
        if len(shares) < FEWEST_PAIRS:
            return None
        hoped = 1 / (1 + 10 ** (-elo / 400))
        variance = max(statistics.variance(shares), 1 / len(shares) ** 2)
        beyond_halfway = statistics.mean(shares) - (0.5 + hoped) / 2
        ratio = len(shares) * (hoped - 0.5) * beyond_halfway / variance
        if abs(ratio) < DECISIVE:
            return None
        return "stronger" if ratio > 0 else f"not stronger by {elo:g} Elo"

    def __str__(self) -> str:
        games = [points for pair in self.pairs for points in pair]
        won, drawn, lost = (games.count(points) for points in (1, 0.5, 0))
        shares = self.shares()
        # One pair shows no spread, so the largest that there can be is assumed.
        spread = statistics.stdev(shares) if len(shares) > 1 else 0.5
        error = 1.96 * spread / math.sqrt(len(shares))
        return (
            f"{statistics.mean(shares):.1%} ± {error:.1%} of {len(games)} games"
            f" ({won} won, {drawn} drawn, {lost} lost)"
        )
