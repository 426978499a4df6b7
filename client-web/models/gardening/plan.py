"""Where everything in the garden is, and the markers that tell the client."""

from math import sin

from mathutils import Vector

from kit.mesh import Point
from kit.objects import marker

COTTAGE = Vector((0.05, 0, -1.0))
BURROW = Vector((-0.92, 0, -0.62))
LAMP_POST = Vector((-0.46, 0, -0.47))
BASKING_SPOT = Vector((-0.46, 0, -0.25))
MISTER = Vector((-0.63, 0, -0.42))
SHELF = Vector((0.78, 0, -0.68))
BASKET = Vector((0.42, 0, -0.52))
FOOD_DISH = Vector((0.3, 0, 0.02))
WATER_DISH = Vector((0.47, 0, -0.02))
TOY_CORNER = Vector((-0.15, 0, -0.54))
POND = Vector((6.0, 0, -1.45))

LANE_START = Vector((-1.3, 0, 0.3))
LANE_LENGTH, LANE_WIDTH = 2.6, 0.17

GAP = Vector((1.5, 0, -0.72))
GAP_PANEL = ((0.85, 0, -1.3), (1.635, 0, -0.6))
# From the far left, behind the cottage, and forward edge on to the camera, so as to hide nothing.
FENCE_CORNERS = [(-2.6, 0, -0.2), (-2.0, 0, -1.3), *GAP_PANEL, (1.7, 0, -0.24)]


def _trail() -> list[Vector]:
    """From the lawn, through the gap, and over the meadow to the pond."""
    through = Vector((0.665, 0, -0.747))
    near = [GAP + through * metres for metres in (-0.45, -0.2, 0, 0.2)]
    far = [Vector((1.9 + 0.2 * n, 0, -0.95 + 0.16 * sin(n * 0.5 - 0.4))) for n in range(21)]
    return near + far


TRAIL = _trail()


def _mark_way(name: str, points: list[Vector]) -> None:
    for index, point in enumerate(points):
        marker(f"{name}_{index:02}", point)


def _mark_beside(name: str, dish: Vector, offset: Point, yaw: float) -> None:
    marker(name, dish + Vector(offset), yaw)


def mark_spots() -> None:
    """A spot's yaw is the way that the hedgehog faces there."""
    marker("home", (0.02, 0, -0.1), -40)
    marker("basking", BASKING_SPOT, 32)
    _mark_beside("eating", FOOD_DISH, (-0.125, 0, -0.105), 50)
    _mark_beside("drinking", WATER_DISH, (0.125, 0, -0.105), -50)
    for index, (x, z, yaw) in enumerate(
        [(-0.2, 0.05, -50), (-1.12, -0.1, -40), (0.1, -0.32, 45), (1.05, -0.15, 55)]
    ):
        marker(f"snuffling_{index}", (x, 0, z), yaw)
    marker("lane", LANE_START, length=LANE_LENGTH, width=LANE_WIDTH)
    _mark_way("trail", TRAIL)
    marker("gap", GAP)
    _mark_way("burrow", [BURROW + Vector((-0.04, 0, 0.3)), BURROW + Vector((0, 0.012, 0))])
    # Wide enough for its flanks to clear both.
    marker("dishes", FOOD_DISH.lerp(WATER_DISH, 0.5), radius=0.22)
