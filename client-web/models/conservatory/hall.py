"""A round glasshouse, cut away towards the camera, and the plants along its walls."""

from itertools import product
from math import atan2, cos, degrees, hypot, radians, sin, sqrt, tan

from mathutils import Vector

from kit import plants, props, tropical
from kit.carpentry import brick_face
from kit.mesh import Mesh, Point
from kit.palette import BLUE, BRASS, BRICK, CREAM, HESSIAN, PINK, PLASTER, RED, STONE, TEAL
from kit.palette import TERRACOTTA, WHITE, YELLOW, mix, rgb, vary
from kit.shapes import arc, ball, block, box, lathe, polygon, slack, tube

RADIUS = 2.5
BAY_DEGREES = 30
BAY_WIDTH = 2 * RADIUS * tan(radians(BAY_DEGREES / 2))
POST_RADIUS = hypot(RADIUS, BAY_WIDTH / 2)
POST_BEARINGS = range(75, 286, BAY_DEGREES)
BAY_BEARINGS = range(90, 271, BAY_DEGREES)
ARCH_RADII = (BAY_WIDTH / 2 - 0.2, BAY_WIDTH / 2 - 0.05)
SILL, SPRING, EAVES, DOME = 0.5, 1.72, 2.5, 1.25
TILE = 0.2
BULBS = 3
PAINT = rgb(0x4F9C92)
STAINS = [rgb(code) for code in (0xFFD873, 0xFFB08A, 0xA8E0CC)]


def around(bearing: float, radius: float, height: float = 0) -> Vector:
    """Degrees run from +Z towards +X."""
    return Vector((radius * sin(radians(bearing)), height, radius * cos(radians(bearing))))


def hang(mesh: Mesh, point: Point) -> None:
    """A cord from a point up to the nearest rib of the dome."""
    x, _, z = point
    rib = min(POST_BEARINGS, key=lambda bearing: abs(bearing - degrees(atan2(x, z)) % 360))
    radius = hypot(x, z)
    height = EAVES + DOME * sqrt(1 - (radius / POST_RADIUS) ** 2)
    tube(mesh, [point, around(rib, radius, height)], 0.006, HESSIAN, 4)


def _floor(mesh: Mesh) -> None:
    """A chequer laid on the diagonal, which runs on as a terrace before the open side."""
    dark = mix(TERRACOTTA, PLASTER, 0.3)
    for column, row in product(range(-21, 22), range(-13, 22)):
        x, z = column * TILE, row * TILE
        if (column + row) % 2 or (z < 0.6 and hypot(x, z) > RADIUS + 0.1):
            continue
        half = TILE - 0.007
        corners = [(x - half, 0, z), (x, 0, z + half), (x + half, 0, z), (x, 0, z - half)]
        polygon(mesh, corners, vary(dark if row % 2 else PLASTER, 0.09))
    lathe(mesh, [(RADIUS + 0.3, -0.6), (RADIUS + 0.3, -0.01), (RADIUS, -0.008)], STONE, 24)
    block(mesh, (0, -0.6, 2.4), (8.9, 0.588, 4.1), STONE)


def _leads() -> list[list[Point]]:
    """The spokes between the panes of a fanlight."""
    inner, outer = (arc((0, SPRING), radius, 0, 0.5, 9) for radius in ARCH_RADII)
    return [[(*near, 0), (*far, 0)] for near, far in zip(inner, outer)]


def build_fanlights(mesh: Mesh) -> None:
    leads = _leads()
    for bearing in BAY_BEARINGS:
        with mesh.at(around(bearing, RADIUS), yaw=bearing + 180):
            for index, (right, left) in enumerate(zip(leads, leads[1:])):
                polygon(mesh, [*right, *reversed(left)], vary(STAINS[abs(index - 4) % 3]))


def _window(mesh: Mesh) -> None:
    """A round arch, facing +Z."""
    inner, outer = ARCH_RADII
    for radius, thickness in ((outer, 0.03), (inner, 0.014)):
        bow = [(x, y, 0) for x, y in arc((0, SPRING), radius, 0, 0.5, 12)]
        tube(mesh, [(radius, SILL, 0), *bow, (-radius, SILL, 0)], thickness, CREAM, 4)
    for lead in _leads():
        tube(mesh, lead, 0.01, CREAM, 4)
    for side in (-1, 1):
        curl = arc((side * (outer - 0.095), EAVES - 0.19), 0.1, 0, 1, 10)
        tube(mesh, [(x, y, 0) for x, y in curl], 0.012, PAINT, 4)
        for y in (0.9, 1.3):
            tube(mesh, [(side * inner, y, 0), (side * outer, y, 0)], 0.01, CREAM, 4)


def _bay(mesh: Mesh) -> None:
    box(mesh, (0, SILL / 2 - 0.02, -0.03), (BAY_WIDTH + 0.04, SILL, 0.18), PLASTER)
    with mesh.at((0, 0, 0.06)):
        brick_face(mesh, BAY_WIDTH, SILL - 0.06, mix(BRICK, PLASTER, 0.12))
    box(mesh, (0, SILL - 0.02, 0), (BAY_WIDTH + 0.06, 0.06, 0.3), vary(CREAM, 0.05))
    box(mesh, (0, EAVES, 0), (BAY_WIDTH + 0.04, 0.12, 0.12), PAINT)
    _window(mesh)


def _rib(bearing: float) -> list[Vector]:
    quarter = arc((0, 0), 1, 0, 0.245, 9)
    return [around(bearing, POST_RADIUS * out, EAVES + DOME * up) for out, up in quarter]


def _festoons() -> list[tuple[Vector, Vector]]:
    hooks = [around(bearing, 2.4, EAVES - 0.02) for bearing in POST_BEARINGS]
    return list(zip(hooks, hooks[1:]))


def bulbs() -> list[Vector]:
    """Where the festoons' bulbs hang."""
    lines = [slack(start, end, 0.3, BULBS + 1) for start, end in _festoons()]
    return [point - Vector((0, 0.08, 0)) for line in lines for point in line[1:-1]]


def _frame(mesh: Mesh) -> None:
    foot = [(0.09, 0), (0.09, SILL + 0.1), (0.052, SILL + 0.18)]
    capital = [(0.045, SPRING - 0.08), (0.08, SPRING), (0.048, SPRING + 0.05)]
    for bearing in POST_BEARINGS:
        with mesh.at(around(bearing, POST_RADIUS - 0.04)):
            lathe(mesh, [*foot, *capital, (0.048, EAVES - 0.1), (0.1, EAVES + 0.07)], PAINT, 8)
        tube(mesh, _rib(bearing), 0.035, PAINT, 4)
    for bearing in BAY_BEARINGS:
        with mesh.at(around(bearing, RADIUS), yaw=bearing + 180):
            _bay(mesh)
    for left, right in zip(POST_BEARINGS, POST_BEARINGS[1:]):
        for joint in (3, 5, 7):
            tube(mesh, [_rib(left)[joint], _rib(right)[joint]], 0.015, CREAM, 4)
    for start, end in _festoons():
        props.festoon(mesh, start, end, BULBS)
    ball(mesh, (0, EAVES + DOME, 0), (0.18, 0.1, 0.18), BRASS)


def _tall_plants(mesh: Mesh) -> None:
    for bearing, height, glaze in ((141, 1.05, BLUE), (268, 1.35, TERRACOTTA), (72, 1.15, CREAM)):
        with mesh.at(around(bearing, 2.0)), mesh.at((0, plants.pot(mesh, 0.25, glaze), 0)):
            tropical.palm(mesh, height, 9)
    for bearing, height in ((216, 1.55), (94, 1.25)):
        with mesh.at(around(bearing, 2.05)), mesh.at((0, plants.pot(mesh, 0.27), 0)):
            tropical.broad_leaves(mesh, height, 0.36, 10)
    for bearing, glaze in ((157, TERRACOTTA), (243, TEAL)):
        with mesh.at(around(bearing, 1.95)), mesh.at((0, plants.pot(mesh, 0.19, glaze), 0)):
            tropical.crane_flowers(mesh, 0.8)


def _low_plants(mesh: Mesh) -> None:
    for at, height, rib in [
        (around(186, 1.95), 0.62, tropical.LIME),
        (around(292, 2.0), 1.0, PINK),
        (around(58, 2.45), 0.9, tropical.LIME),
    ]:
        with mesh.at(at), mesh.at((0, plants.pot(mesh, 0.18), 0)):
            tropical.broad_leaves(mesh, height, 0.3, 12, rib)
    for bearing, bloom, glaze in ((201, RED, CREAM), (118, PINK, TEAL), (274, YELLOW, BLUE)):
        with mesh.at(around(bearing, 1.72)):
            plants.potted_flowers(mesh, 0.17, bloom, glaze)
    for at, heart in [(around(150, 1.45), RED), (around(232, 1.55), PINK), (around(86, 1.7), RED)]:
        with mesh.at(at), mesh.at((0, plants.pot(mesh, 0.11), 0)):
            tropical.bromeliad(mesh, 0.3, heart)
    for bearing, bloom in ((135, PINK), (225, WHITE)):
        stem = [around(bearing + 2 * (-1) ** step, 2.44, 1.0 + step * 0.36) for step in range(5)]
        plants.climber(mesh, stem, bloom)


def build_hall(mesh: Mesh) -> None:
    for build in (_floor, _frame, _tall_plants, _low_plants):
        build(mesh)
    with mesh.at((-1.75, 0, 1.35), yaw=-20, scale=0.8):
        props.watering_can(mesh, TEAL)
