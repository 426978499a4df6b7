"""Smooth skins: a body or beak lofted through side-view stations, tubes, and turned shapes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from math import cos, pi, sin, tau
from typing import NamedTuple

from mathutils import Quaternion, Vector

from .curves import Point, spline, steps
from .mesh import Mesh, Pair, Vertex, Weights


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

    def turned(self, pitch: Quaternion) -> "Loft":
        stations = []
        for ring in self.stations:
            back = pitch @ Vector((0, ring.back_up, ring.back_forward))
            belly = pitch @ Vector((0, ring.belly_up, ring.belly_forward))
            stations.append(Station(back.z, back.y, belly.z, belly.y, ring.half_width))
        return Loft(stations)

    def add_to(
        self,
        mesh: Mesh,
        part: IntEnum,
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


BALL = [(0.02, 1), (0.5, 0.87), (0.87, 0.5), (1, 0), (0.87, -0.5), (0.5, -0.87), (0.02, -1)]


@dataclass(frozen=True)
class Lathe:
    """Turns profiles of (radius, height) about an axis, which must not point straight up."""

    centre: Vector
    axis: Vector
    size: float
    weights: Weights

    def point(self, x: float, y: float, height: float) -> Vector:
        outward = self.axis.normalized()
        forward = outward.cross(Vector((0, 1, 0))).normalized()
        up = forward.cross(outward)
        return self.centre + (forward * x + up * y + outward * height) * self.size

    def add_to(self, mesh: Mesh, part: IntEnum, profile: Sequence[Pair], sides: int) -> None:
        rows = []
        for reach, height in profile:
            row = []
            for angle in steps(0, tau, sides + 1)[:-1]:
                x, y = reach * cos(angle), reach * sin(angle)
                point = self.point(x, y, height)
                row.append(Vertex(point, self.weights, part, (x, y), (height, 0)))
            rows.append(row)
        mesh.add_grid(rows, closed=True)


def add_tube(
    mesh: Mesh,
    part: IntEnum,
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
