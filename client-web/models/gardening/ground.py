"""The lawn with its worn paths, the pond, and the hills beyond."""

import random
from math import hypot

from mathutils import Vector, geometry, noise

from gardening import plan
from kit.mesh import Mesh
from kit.palette import CREAM, HESSIAN, PINK, STONE, STRAW, TEAL, TERRACOTTA
from kit.palette import Colour, mix, rgb, shade, vary
from kit.shapes import ball, lathe, skin, spread

SHADED_LAWN, SUNNY_LAWN = rgb(0x6C9C48), rgb(0x9DC05C)
SAND = rgb(0xDDBE8C)
PEBBLE = rgb(0xB9B4A8)
POND_WATER = rgb(0x6FB4CC)
LEFT, RIGHT, BACK, FRONT = -2.4, 7.2, -1.9, 0.9

# Each has two ends and half a width.
_LANE_END = plan.LANE_START + Vector((plan.LANE_LENGTH, 0, 0))
_WORN = [
    (plan.LANE_START, _LANE_END, plan.LANE_WIDTH / 2),
    (plan.COTTAGE, Vector((0.04, 0, -0.1)), 0.09),
    (plan.BURROW, plan.BURROW + Vector((0, 0, 0.16)), 0.15),
    (plan.FOOD_DISH, plan.WATER_DISH, 0.1),
    (plan.BASKING_SPOT, plan.BASKING_SPOT + Vector((0.01, 0, 0)), 0.08),
    (plan.POND - Vector((0.2, 0, 0)), plan.POND + Vector((0.2, 0, 0)), 0.42),
    *((start, end, 0.08) for start, end in zip(plan.TRAIL, plan.TRAIL[1:])),
]


def from_bare_earth(x: float, z: float) -> float:
    """Metres to the nearest worn place; negative within one."""
    point = Vector((x, 0, z))
    distances = []
    for start, end, half_width in _WORN:
        _, share = geometry.intersect_point_line(point, start, end)
        distances.append((point - start.lerp(end, min(max(share, 0), 1))).length - half_width)
    return float(min(distances))


def _lawn_colour(x: float, z: float) -> Colour:
    lawn = mix(SHADED_LAWN, SUNNY_LAWN, 0.5 + float(noise.noise((x * 2.2, z * 2.2, 0))))
    mottle = float(noise.noise((x * 9, z * 9, 3)))
    return mix(
        shade(SAND, 1 + 0.22 * mottle), lawn, 0.4 + from_bare_earth(x, z) / 0.05 + mottle / 2
    )


def _lines(start: float, end: float, step: float) -> list[float]:
    """Close together between the two, and ever further apart outside them."""
    beyond = [0.15, 0.5, 1.2, 2.5, 5]
    inner = spread(start, end, round((end - start) / step))
    return [start - far for far in reversed(beyond)] + inner + [end + far for far in beyond]


def build_lawn(mesh: Mesh) -> None:
    columns = _lines(LEFT, RIGHT, 0.075)
    rows = [[(x, 0.0, z) for x in columns] for z in reversed(_lines(BACK, FRONT, 0.055))]
    skin(mesh, rows, [_lawn_colour(x, z) for row in rows for x, _, z in row], closed=False)


def stone(mesh: Mesh, radius: float, flatness: float = 0.6) -> None:
    colour = vary(mix(PEBBLE, STONE, random.random()), 0.2)
    ball(mesh, (0, 0, 0), (radius, radius * flatness, radius * 0.8), colour, 8, 0.08)


def grit(mesh: Mesh) -> None:
    for index in range(9):
        with mesh.at((0, 0, 0), index * 137.5), mesh.at((0, 0, 0.02 * index**0.5)):
            size = random.uniform(0.002, 0.005)
            lathe(mesh, [(size, 0), (size / 2, size * 0.7)], vary(shade(SAND, 0.85), 0.45), 4)


def build_rug(mesh: Mesh) -> None:
    """A round rag rug to bask on."""
    for ring, colour in enumerate([TEAL, TEAL, CREAM, PINK, TERRACOTTA, PINK, STRAW]):
        radius = 0.15 - 0.02 * ring
        braid = [
            (radius, 0),
            (radius - 0.004, 0.004),
            (radius - 0.016, 0.004),
            (radius - 0.02, 0.001),
        ]
        first = len(mesh.colours)
        lathe(mesh, braid, colour, 30, 0.012)
        mesh.colours[first:] = [vary(mix(rag, HESSIAN, 0.15), 0.3) for rag in mesh.colours[first:]]


def build_stepping_stones(mesh: Mesh) -> None:
    for index, z in enumerate(spread(-0.66, -0.2, 4)):
        with mesh.at((0.05 + 0.025 * (-1) ** index, 0, z), random.uniform(-30, 30)):
            stone(mesh, 0.06, 0.12)


def build_pond(mesh: Mesh) -> None:
    lathe(mesh, [(0.43, 0), (0.42, 0.004), (0.2, 0.005), (0.01, 0.005)], POND_WATER, 20)
    for index in range(26):
        with mesh.at((0, 0, 0), index * 360 / 26), mesh.at((0, 0.005, 0.43)):
            stone(mesh, random.uniform(0.035, 0.06), 0.5)
    for x, z in [(-0.18, 0.16), (0.12, 0.22), (0.2, -0.08), (-0.05, -0.1)]:
        with mesh.at((x, 0.006, z)):
            lathe(mesh, [(0.055, 0), (0.055, 0.003), (0.005, 0.004)], vary(SHADED_LAWN), 9)


def hill_height(x: float, z: float) -> float:
    """Just under the lawn, as far as that reaches."""
    rise = min(max(hypot(x - 2, z) - 9, 0) * 0.085, 3.2)
    return rise * (0.6 + float(noise.noise((x / 13, z / 13, 4.2)))) - 0.03


def build_hills(mesh: Mesh) -> None:
    lines = spread(-64, 64, 36)
    rows = [[(x, hill_height(x, z), z) for x in lines] for z in reversed(lines[:22])]
    colours = [mix(SHADED_LAWN, SUNNY_LAWN, random.random()) for row in rows for _ in row]
    skin(mesh, rows, colours, closed=False)
