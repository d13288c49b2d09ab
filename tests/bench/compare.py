"""Measures the server under load, beside the Colyseus peer if one is given, and prints tables."""

import argparse
import statistics
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from plot import write_plot
from runs import PROGRAMS, Figures, Scenario, run_ours, run_peer, run_rush

ROOMS, MORE_ROOMS = Scenario(100, 4), Scenario(150, 4)
SMALL_CROWD, CROWD = Scenario(1, 1000), Scenario(1, 2000)
IDLE = Scenario(1000, 4, idle=True)
COMPARED = [ROOMS, MORE_ROOMS, SMALL_CROWD, CROWD, IDLE]
OURS_ALONE = [Scenario(60, 4), Scenario(300, 4), Scenario(600, 4), Scenario(1, 12_001)]

Results = dict[Scenario, Figures]

# What is compared, how it follows from the results, and how many times less we aim for.
MEASURES: list[tuple[str, Callable[[Results], float], int]] = [
    ("CPU, 100 rooms of 4 (µs a room-second)", lambda r: r[ROOMS]["us_per_room_second"], 4),
    ("CPU, one room of 2,000 (µs a frame)", lambda r: r[CROWD]["us_per_frame"], 2),
    ("Bytes a second to each client", lambda r: r[ROOMS]["bytes_per_second"], 4),
    ("Tick lateness, p99, 150 rooms (ms)", lambda r: r[MORE_ROOMS]["late_p99_ms"], 10),
    ("Memory a spectator (KiB)", lambda r: (r[CROWD]["rss_kib"] - r[SMALL_CROWD]["rss_kib"]) / 1000, 3),
    ("Memory a busy room (KiB)", lambda r: (r[MORE_ROOMS]["rss_kib"] - r[ROOMS]["rss_kib"]) / 50, 3),
    ("CPU, 1,000 idle rooms of 4 (% of a core)", lambda r: r[IDLE]["cpu_percent"], 20),
]


def summary(runs: list[Figures]) -> Figures:
    """Medians, except that a fault in any run counts."""
    return {name: (sum if name == "faults" else statistics.median)([run[name] for run in runs]) for name in runs[0]}


def print_table(rows: list[list[str | float]]) -> None:
    cells = [[c if isinstance(c, str) else f"{c:,.{0 if c >= 100 else 2}f}" for c in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells)]
    for row in [cells[0], ["-" * width for width in widths], *cells[1:]]:
        print("| " + " | ".join(cell.ljust(width) for cell, width in zip(row, widths)) + " |")
    print(flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("--peer", type=Path, metavar="DIR", help="the peer's folder, with its run.sh")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=12, help="of each run; a multiple of 6")
    parser.add_argument("--plot", type=Path, metavar="FILE.svg", help="draw the comparison with the peer")
    options = parser.parse_args()

    runs: dict[tuple[str, Scenario], list[Figures]] = {}
    for number in range(1, options.runs + 1):
        for scenario in COMPARED + OURS_ALONE:
            print(f"run {number}: {scenario}", file=sys.stderr)
            runs.setdefault(("ours", scenario), []).append(run_ours(scenario, options.seconds))
            if options.peer and scenario in COMPARED:
                runs.setdefault(("peer", scenario), []).append(run_peer(options.peer, scenario, options.seconds))
    results = {key: summary(figures) for key, figures in runs.items()}
    print_table([["server", "rooms x clients", *results["ours", ROOMS]],
                 *([who, str(scenario), *figures.values()] for (who, scenario), figures in results.items())])

    rush = summary([run_rush(1000) for _ in range(options.runs)])
    print_table([["clients joining at once", *rush], ["1,000", *rush.values()]])

    if options.peer:
        ours, peer = ({s: results[who, s] for s in COMPARED} for who in ("ours", "peer"))
        ratios = [(name, of(peer) / of(ours), target) for name, of, target in MEASURES]
        print_table([["", "peer", "ours", "times less", "target"],
                     *([name, of(peer), of(ours), of(peer) / of(ours), str(target)] for name, of, target in MEASURES)])
        if options.plot:
            write_plot(options.plot, ratios)

    subprocess.run([PROGRAMS / "lullaby-bench", "--benchmark_min_time=0.3"], check=True)


if __name__ == "__main__":
    main()
