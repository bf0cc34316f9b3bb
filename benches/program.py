"""Measures the built program from outside, on Linux.

python3 benches/program.py window     needs an X display, and xdotool
python3 benches/program.py analyse    needs GNU time
"""

import argparse
import os
import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

LAUNCHES = 7
IDLE_SECONDS = 30


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def resident_megabytes(pid: int) -> tuple[float, float]:
    """All that is resident, and the part of it that is not a mapped file."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    sizes = dict(line.split(":", 1) for line in lines)
    total, own = (int(sizes[name].split()[0]) / 1000 for name in ("VmRSS", "RssAnon"))
    return total, own


def xdotool(*words: str) -> bool:
    return subprocess.run(["xdotool", *words], capture_output=True).returncode == 0


def window(program: str) -> None:
    """Clicks the centre from the launch on, until the title says that O is to move."""
    times = []
    for launch in range(LAUNCHES):
        with tempfile.TemporaryDirectory() as folder:
            start = time.perf_counter()
            game = subprocess.Popen([program, "--data-dir", folder])
            while not xdotool("search", "--name", "Player O's Turn"):
                if game.poll() is not None:
                    raise SystemExit("the game did not start")
                aim = ["mousemove", "--window", "%1", "280", str(450 + launch)]
                xdotool("search", "--name", "Tic-Tac-Toe", *aim, "click", "1")
                time.sleep(0.01)
            times.append(time.perf_counter() - start)
            if launch == LAUNCHES - 1:
                time.sleep(3)
                before = cpu_seconds(game.pid)
                time.sleep(IDLE_SECONDS)
                share = (cpu_seconds(game.pid) - before) / IDLE_SECONDS
                total, own = resident_megabytes(game.pid)
                print(f"idle: {share:.2%} of a core")
                print(f"memory: {total:.0f} MB resident, {own:.0f} MB of it not files")
            game.kill()
            game.wait()
    print(f"launch to first move: median {statistics.median(times):.2f} s")


def analyse(program: str) -> None:
    """Records of up to four random moves on the classic board, all proved."""
    cells = [column + row for column in "abc" for row in "123"]
    for count in (10_000, 100_000):
        rng = random.Random(0)
        games = (rng.sample(cells, rng.randint(1, 4)) for _ in range(count))
        records = "".join(" ".join(game) + "\n" for game in games)
        for flags in (["--time-ms", "0"], []):
            print(" ".join([f"{count} records", *flags]), end=": ", flush=True)
            command = ["time", "--format", "%e s, %M kB", program, "analyse", *flags]
            subprocess.run(
                command, input=records, text=True, stdout=subprocess.DEVNULL, check=True
            )


def main() -> None:
    parts = {"window": window, "analyse": analyse}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("part", choices=parts)
    parser.add_argument("--tictactoe", default="target/release/tictactoe")
    options = parser.parse_args()
    parts[options.part](options.tictactoe)


if __name__ == "__main__":
    main()
