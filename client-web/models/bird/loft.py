"""Smooth skins: a body or beak lofted through side-view stations, and tubes for legs and toes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import cos, pi, sin, tau
from typing import NamedTuple

from mathutils import Vector

from .curves import Point, spline, steps
from .mesh import Mesh, Part, Vertex, Weights


class Station(NamedTuple):
    """An elliptical ring, which tilts to form a breast or a neck."""

    back_forward: float
    back_up: float
    belly_forward: float
    belly_up: float
    half_width: float


@dataclass(frozen=True)
class Loft:
    """`along` counts stations; `around` is 0 on the back, 1 under the belly, 2 on the back."""

    stations: Sequence[Station]

    def point(self, along: float, around: float) -> Vector:
        ring = Station(*spline(self.stations, along))
        back = Vector((0, ring.back_up, ring.back_forward))
        belly = Vector((0, ring.belly_up, ring.belly_forward))
        point = back.lerp(belly, (1 - cos(around * pi)) / 2)
        point.x = ring.half_width * sin(around * pi)
        return point

    def normal(self, along: float, around: float) -> Vector:
        lengthwise = self.point(along + 0.1, around) - self.point(along - 0.1, around)
        crosswise = self.point(along, around + 0.02) - self.point(along, around - 0.02)
        return lengthwise.cross(crosswise).normalized()

    def above(self, along: float, around: float, lift: float) -> Vector:
        return self.point(along, around) + self.normal(along, around) * lift

    def add_to(
        self,
        mesh: Mesh,
        part: Part,
        rings: Sequence[float],
        sides: int,
        weigh: Callable[[float, float], Weights],
    ) -> None:
        def vertex(along: float, around: float) -> Vertex:
            point = self.point(along, around)
            down = min(around, 2 - around)
            return Vertex(point, weigh(along, down), part, (along, down), (point.z, point.y))

        arounds = steps(0, 2, sides + 1)[:-1]
        mesh.add_grid([[vertex(along, around) for around in arounds] for along in rings], True)


def add_tube(
    mesh: Mesh,
    part: Part,
    path: Sequence[Point],
    weigh: Callable[[float], Weights],
    rings: int,
    sides: int,
) -> None:
    """Each point of the path is (x, y, z, radius). The path must not run along x."""
    rows = []
    for share in steps(0, 1, rings):
        at = share * (len(path) - 1)
        centre = spline(path, at)
        heading = (spline(path, at + 0.05) - spline(path, at - 0.05)).xyz.normalized()
        up = heading.cross(Vector((1, 0, 0))).normalized()
        left = up.cross(heading)
        row = []
        for angle in steps(0, tau, sides + 1)[:-1]:
            point = centre.xyz + (up * cos(angle) + left * sin(angle)) * centre.w
            row.append(Vertex(point, weigh(share), part, (share, abs(angle / pi - 1))))
        rows.append(row)
    mesh.add_grid(rows, closed=True)
