"""The left eye: a dome that the shader paints, in a ring of bare skin."""

from .loft import Lathe, Loft
from .mesh import Mesh, Pair, Part

# Profiles from the middle outwards, as (radius, height) in eye radii.
DOME = [(0.02, 0.36), (0.45, 0.31), (0.8, 0.18), (1.02, 0.0)]
SIDES = 14


def add_eye(mesh: Mesh, head: Loft, place: Pair, radius: float, cere_width: float) -> None:
    """`place` is (along, around) on the head; `cere_width` is in eye radii."""
    eye = Lathe(head.point(*place), head.normal(*place), radius, {"head": 1})
    eye.add_to(mesh, Part.EYE, DOME, SIDES)
    rim = [
        (0.96, 0.04),
        (1 + cere_width * 0.4, 0.1 + cere_width * 0.1),
        (1 + cere_width * 0.9, 0.02),
        (1 + cere_width * 1.05, -0.3 - cere_width * 0.5),
    ]
    eye.add_to(mesh, Part.EYE_CERE, rim, SIDES)
