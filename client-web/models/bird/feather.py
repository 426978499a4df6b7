"""Single feathers, and the ruffs of many that make crests and hoods."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from math import sin

from mathutils import Vector

from .curves import Point, arc, spline, steps
from .mesh import Mesh, Pair, Part, Vertex, Weights

Vane = Callable[[float, float], Vector]
"""The point that lies along (0 to 1) and across (-1 to 1) a feather."""

# An outline is a list of (along, width).
ROUND = [(0, 0.6), (0.4, 0.95), (0.78, 1), (0.9, 0.88), (0.965, 0.58), (0.995, 0.22)]
POINTED = [(0, 0.3), (0.4, 0.9), (0.68, 1), (0.86, 0.78), (0.955, 0.44), (0.997, 0.12)]
TUFT = [(0, 0.5), (0.35, 1), (0.65, 0.95), (0.87, 0.65), (1, 0.15)]
BLUNT = [(0, 0.7), (0.9, 1)]


def vane(shaft: Sequence[Point], facing: Point, half_width: float, camber: float = 0.15) -> Vane:
    """A vane around a shaft that curves through the given points."""

    def place(along: float, across: float) -> Vector:
        at = along * (len(shaft) - 1)
        heading = spline(shaft, at + 0.05) - spline(shaft, at - 0.05)
        sideways = Vector(facing).cross(heading).normalized()
        outward = heading.cross(sideways).normalized()
        return spline(shaft, at) + (sideways * across - outward * camber * across**2) * half_width

    return place


def add_feather(
    mesh: Mesh,
    part: IntEnum,
    place: Vane,
    outline: Sequence[Pair],
    weigh: Callable[[float], Weights],
    rank: float,
) -> None:
    """`rank` tells the shader which feather of its row this is."""
    rows = []
    for along, width in outline:
        row = []
        for across in (-width, 0, width):
            point = place(along, across)
            row.append(Vertex(point, weigh(along), part, (rank, along), (along, across)))
        rows.append(row)
    mesh.add_grid(rows)


def add_ruff(
    mesh: Mesh,
    part: Part,
    sections: Sequence[Sequence[Point]],
    locks: int,
    weigh: Callable[[Vector], Weights],
) -> None:
    """A thick ridge of feathers that parts into locks at its edge.

    The sections run from the middle of the bird down its left side. Each is four points: the root
    on the outside, the bulge, the tip, and the root on the inside.
    """
    right = [[(-x, y, z) for x, y, z in section] for section in reversed(sections[1:])]
    rails = list(zip(*right, *sections))
    rows = []
    for index, at in enumerate(steps(0, 2 * len(right), 4 * locks + 1)):
        outer, bulge, tip, inner = (spline(rail, at) for rail in rails)
        notch = 0.15 if index % 2 else 0.04 * (1 + sin(index * 2.1))
        alongs = [*steps(0, 1, 7), 1.4, 2]
        points = [arc(outer, bulge, tip.lerp(bulge, notch), along) for along in alongs[:-2]]
        points += [bulge.lerp(tip, 0.4).lerp(inner, 0.35), inner]
        rows.append(
            [
                Vertex(point, weigh(point), part, (index / 2, along), (point.z, point.y))
                for point, along in zip(points, alongs)
            ]
        )
    mesh.add_grid(rows)
