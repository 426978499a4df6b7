"""The left eye: a dome that the shader paints, in a ring of bare skin."""

from collections.abc import Sequence
from math import cos, sin, tau

from mathutils import Vector

from .curves import steps
from .loft import Loft
from .mesh import Mesh, Pair, Part, Vertex

# Profiles from the middle outwards, as (radius, height) in eye radii.
DOME = [(0.02, 0.36), (0.45, 0.31), (0.8, 0.18), (1.02, 0.0)]
SIDES = 14


def add_eye(mesh: Mesh, head: Loft, place: Pair, radius: float, cere_width: float) -> None:
    """`place` is (along, around) on the head; `cere_width` is in eye radii."""
    centre = head.point(*place)
    outward = head.normal(*place)
    forward = outward.cross(Vector((0, 1, 0))).normalized()
    up = forward.cross(outward)

    def add_rings(part: Part, profile: Sequence[Pair]) -> None:
        rows = []
        for reach, height in profile:
            row = []
            for angle in steps(0, tau, SIDES + 1)[:-1]:
                x, y = reach * cos(angle), reach * sin(angle)
                point = centre + (forward * x + up * y + outward * height) * radius
                row.append(Vertex(point, {"head": 1}, part, (x, y)))
            rows.append(row)
        mesh.add_grid(rows, closed=True)

    add_rings(Part.EYE, DOME)
    rim = [
        (0.96, 0.04),
        (1 + cere_width * 0.4, 0.1 + cere_width * 0.1),
        (1 + cere_width * 0.9, 0.02),
        (1 + cere_width * 1.05, -0.3 - cere_width * 0.5),
    ]
    add_rings(Part.EYE_CERE, rim)
