"""Draws the ratios reached, on a logarithmic scale."""

import math
from pathlib import Path

LEFT, DECADE, ROW, TOP = 300, 220, 30, 40


def x_of(ratio: float) -> float:
    return round(LEFT + DECADE * math.log10(max(ratio, 1)), 1)


def write_plot(path: Path, ratios: list[tuple[str, float, int]]) -> None:
    bottom = TOP + ROW * len(ratios)
    parts = ['<rect width="100%" height="100%" fill="white"/>',
             f'<text x="{LEFT}" y="22" font-weight="bold">Times less than Colyseus</text>']
    for grid in (1, 2, 5, 10, 20, 50):
        parts.append(f'<path d="M{x_of(grid)} {TOP}V{bottom}" stroke="#ddd"/>'
                     f'<text x="{x_of(grid)}" y="{bottom + 16}" text-anchor="middle" fill="#666">{grid}×</text>')
    for row, (name, ratio, _) in enumerate(ratios):
        y = TOP + ROW * row
        parts.append(f'<text x="{LEFT - 10}" y="{y + 19}" text-anchor="end">{name.split(" (")[0]}</text>'
                     f'<path d="M{LEFT} {y + 15}H{x_of(ratio)}" stroke="#5b5fc7" stroke-width="18"/>'
                     f'<text x="{x_of(ratio) + 8}" y="{y + 19}">{ratio:.1f}×</text>')
    path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" width="800" height="{bottom + 28}" '
                    'font-family="sans-serif" font-size="13">\n' + "\n".join(parts) + "\n</svg>\n")
