"""The left leg. It has no knee: it stretches between the body and the foot, wherever they go."""

from dataclasses import dataclass
from math import cos, radians, sin

from mathutils import Vector

from .curves import Point, lerp
from .loft import add_tube
from .mesh import Mesh, Part, Weights

# Each toe's bearing in degrees, and its share of the longest one's length.
THREE_FORWARD = ((-36, 0.8), (4, 1.0), (42, 0.82), (186, 0.55))


def stretched(share: float) -> Weights:
    return {"body": 1 - share, "foot_left": share}


@dataclass(frozen=True)
class Leg:
    ankle: Point
    radius: float
    toe_length: float
    claw_length: float
    toes: tuple[tuple[float, float], ...] = THREE_FORWARD

    def add_to(self, mesh: Mesh) -> None:
        x, _, z = self.ankle
        thigh = [(x, 0.8, z + 0.04, 0.2), (x, 0.5, z - 0.03, 0.15), (x, 0.3, z - 0.07, self.radius)]
        add_tube(mesh, Part.THIGH, thigh, lambda share: stretched(0.42 * share**2), 5, 8)
        self.add_shank(mesh, Part.LEG, self.radius, sides=6)
        self.add_toes(mesh, Part.LEG, self.radius * 0.8)
        for bearing, length in self.toes:
            tip = self._toe_point(bearing, length, 1)
            heading = (tip - self._toe_point(bearing, length, 0.6)).normalized()
            bend = tip + heading * self.claw_length * 0.6
            point = tip + (heading + Vector((0, -0.5, 0))) * self.claw_length
            claw = [(*(tip - heading * 0.02), self.radius * 0.5), (*bend, self.radius * 0.35)]
            add_tube(mesh, Part.CLAW, [*claw, (*point, 0.002)], lambda _: {"toes_left": 1}, 3, 4)

    def add_shank(self, mesh: Mesh, part: Part, radius: float, sides: int) -> None:
        x, y, z = self.ankle
        path = [(x, 0.52, z - 0.07, radius * 1.1), (x, 0.24, z - 0.05, radius * 0.9)]
        path.append((x, y - 0.03, z, radius * 1.15))
        add_tube(mesh, part, path, lambda share: stretched(lerp(0.1, 1, share)), 3, sides)

    def add_toes(self, mesh: Mesh, part: Part, radius: float, reach: float = 1) -> None:
        for bearing, length in self.toes:
            path = [
                (*self._toe_point(bearing, length, share * reach), radius * girth)
                for share, girth in ((0, 1.15), (0.55, 0.95), (1, 0.62))
            ]
            add_tube(mesh, part, path, lambda _: {"toes_left": 1}, 3, 5)

    def _toe_point(self, bearing: float, length: float, share: float) -> Vector:
        angle = radians(bearing)
        heading = Vector((sin(angle), 0, cos(angle)))
        drop = Vector((0, -0.03 * share**2, 0))
        return Vector(self.ankle) + heading * self.toe_length * length * share + drop
