"""Small plots as SVG. They hold numbers only: the owner's names stay in the page, where a browser sets any script."""
import io
import re
from typing import NamedTuple, Optional, Sequence

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

COLOURS = ("#1f63b5", "#d2600a")  # of the two rule sets, apart for the colour-blind too
SMALL, WIDE = (3.3, 2.0), (6.6, 2.9)  # inches
_STYLE = {"svg.fonttype": "none", "font.size": 10, "axes.spines.top": False, "axes.spines.right": False,
          "axes.spines.left": False, "axes.edgecolor": "#99a", "axes.labelcolor": "#556", "xtick.color": "#556",
          "ytick.color": "#556", "xtick.major.size": 0, "ytick.major.size": 0, "axes.grid": True,
          "axes.grid.axis": "y", "grid.color": "#e3e5ea", "axes.axisbelow": True, "svg.hashsalt": "m2pets"}


class Line(NamedTuple):
    rule_set: int
    x: Sequence[float]
    y: Sequence[float]
    bands: Sequence[tuple[Sequence[float], Sequence[float]]] = ()  # each from its lows to its highs
    dashed: bool = False
    marked: Sequence[int] = ()  # the points that get a dot


def _short(value: float) -> str:
    for size, letter in ((1e15, ""), (1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k")):
        if value >= size:
            return f"{value / size:.3g}{letter}" if letter else f"{value:.0e}"
    return f"{value:.3g}"


def plot(lines: list[Line], x_label: str, suffix: str = "", size: tuple[float, float] = SMALL,
         top: Optional[float] = None, is_log: bool = False) -> str:
    with matplotlib.rc_context(_STYLE):
        figure = Figure(size)
        left, bottom = 0.7 / size[0], 0.45 / size[1]
        axes = figure.add_axes((left, bottom, 0.96 - left, 0.95 - bottom), xlabel=x_label)
        for line in lines:
            colour = COLOURS[line.rule_set]
            for lows, highs in line.bands:
                axes.fill_between(line.x, lows, highs, color=colour, alpha=0.14, linewidth=0)
            # The second set is thinner, so that the first shows where they agree.
            axes.plot(line.x, line.y, color=colour, linewidth=(2.4, 1.2)[line.rule_set], marker="o", markersize=6,
                      markevery=list(line.marked if len(line.x) != 1 else [0]), linestyle=":" if line.dashed else "-")
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
        if is_log:
            axes.set_yscale("log")
            axes.minorticks_off()
        else:
            axes.set_ylim(0, top and 1.03 * top)
            axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: _short(value) + suffix))
        drawn = io.StringIO()
        figure.savefig(drawn, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    svg = drawn.getvalue()
    # Every plot numbers its groups alike, and nothing refers to them.
    return re.sub(r"\s+", " ", re.sub(r'<g id="[^"]*"', "<g", svg[svg.index("<svg"):]))
