"""Laying out a line chart of running totals, in SVG units."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

WIDTH, HEIGHT = 480, 260
LEFT, RIGHT, TOP, BOTTOM = 44, 458, 18, 228


@dataclass(frozen=True)
class Tick:
    at: int
    label: int


@dataclass(frozen=True)
class ChartLine:
    points: str
    end_x: int
    end_y: int


@dataclass(frozen=True)
class Chart:
    lines: tuple[ChartLine, ...]
    across: tuple[Tick, ...]
    up: tuple[Tick, ...]
    goal: Tick | None
    width, height, left, right = WIDTH, HEIGHT, LEFT, RIGHT


def chart(
    series: Sequence[Sequence[int]], goal: int | None = None, *, lowest_wins: bool = False
) -> Chart:
    """The leader is at the top, so the axis runs downwards when the lowest total wins."""
    values = [0, goal or 1, *(value for line in series for value in line)]
    step = _round_step((max(values) - min(values)) / 5)
    low, high = min(values) // step * step, math.ceil(max(values) / step) * step
    last = max(len(series[0]) - 1, 1)

    def x(number: int) -> int:
        return round(LEFT + (RIGHT - LEFT) * number / last)

    def y(value: int) -> int:
        merit = high - value if lowest_wins else value - low
        return round(BOTTOM - (BOTTOM - TOP) * merit / (high - low))

    every = _round_step(last / 10)
    return Chart(
        lines=tuple(
            ChartLine(
                " ".join(f"{x(number)},{y(value)}" for number, value in enumerate(line)),
                x(len(line) - 1),
                y(line[-1]),
            )
            for line in series
        ),
        across=tuple(Tick(x(number), number) for number in range(every, last + 1, every)),
        up=tuple(Tick(y(value), value) for value in range(low, high + 1, step)),
        goal=None if goal is None else Tick(y(goal), goal),
    )


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20... that is big enough."""
    return next(
        int(n * 10**power) for power in range(9) for n in (1, 2, 5) if n * 10**power >= least
    )
