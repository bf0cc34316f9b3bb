"""A bot that takes the middle if it can, and otherwise plays at random."""

import json
import random
import sys

for line in sys.stdin:
    turn = json.loads(line)
    legal: list[str] = turn["legal"]
    cell = "b2" if "b2" in legal else random.choice(legal)
    print(f"{turn['mark']} plays {cell} in {turn['game']}", file=sys.stderr)
    print(cell, flush=True)
