"""A tail: feathers that fan out from the rump, the middle ones on top."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, radians, sin

from mathutils import Vector

from .curves import Point, steps
from .feather import ROUND, add_feather, vane
from .mesh import Mesh, Pair, Part


@dataclass(frozen=True)
class Tail:
    root: Point
    length: float
    half_angle: float
    """Degrees from the middle feather to the outermost."""
    half_width: float
    """Of one feather."""
    slope: float = -0.2
    arch: float = 0.1
    roof: float = 0.16
    """How steeply the feathers slope away on each side."""
    camber: float = 0.08
    taper: float = 0
    """The share by which the outermost feathers fall short of the middle one."""

    def add_to(
        self, mesh: Mesh, feathers: int, outline: Sequence[Pair] = ROUND, part: Part = Part.TAIL
    ) -> None:
        for rank in steps(-1, 1, feathers):
            angle = radians(self.half_angle) * rank
            heading = Vector((sin(angle), self.slope, -cos(angle))).normalized()
            root = Vector(self.root) + Vector((0.08 * rank, -self.arch * abs(rank), 0))
            share = 1 - 0.04 * rank**2 - self.taper * abs(rank)
            shaft = [root, root + heading * self.length * share]
            roof = self.roof * max(-1, min(1, rank * feathers))
            facing = Vector((roof * cos(angle), 1, roof * sin(angle)))
            place = vane(shaft, facing, self.half_width, self.camber)
            add_feather(mesh, part, place, outline, lambda _: {"tail": 1}, rank)
