"""Trees for the distance. Their light and shade are painted on, so that no facets show."""

import random
from math import cos, sin

from kit.mesh import Mesh, Point
from kit.palette import DARK_LEAF, WALNUT, Colour, mix, rgb, shade, vary
from kit.shapes import ball, lathe, tube

UNDERSIDE = rgb(0x24484A)


def _paint_light(mesh: Mesh, first: int, colour: Colour) -> None:
    """Colours the points from the first on, from dark below to sunny on top."""
    heights = [point.y for point in mesh.points[first:]]
    low, high = min(heights), max(heights)
    dark, sunny = mix(shade(colour, 0.4), UNDERSIDE, 0.4), shade(colour, 1.2)
    mesh.colours[first:] = [mix(dark, sunny, (y - low) / (high - low)) for y in heights]


def clump(mesh: Mesh, centre: Point, radii: Point, colour: Colour, sides: int) -> None:
    first = len(mesh.points)
    with mesh.finish("foliage"):
        ball(mesh, centre, radii, colour, sides, 0.1)
    _paint_light(mesh, first, colour)


def round_tree(mesh: Mesh, colour: Colour, clumps: int) -> None:
    """Clumps wind down a dome from its top, smaller the more there are."""
    tube(mesh, [(0, -2, 0), (0, 4, 0)], 0.28, WALNUT, 3)
    size = 3.1 / clumps**0.33
    for index in range(clumps):
        down, turn = 1.9 * (index / clumps) ** 0.6, index * 2.4
        reach = 3.3 - size
        centre = (
            reach * sin(down) * sin(turn),
            5 + reach * cos(down),
            reach * sin(down) * cos(turn),
        )
        leaves = shade(vary(colour, 0.15), 1.1 - 0.18 * down)
        clump(mesh, centre, (size, size * 0.85, size), leaves, 7 if clumps > 6 else 6)


def umbrella_pine(mesh: Mesh) -> None:
    tube(mesh, [(0, -2, 0), (0.3, 5, 0), (0, 8.5, 0)], 0.22, WALNUT, 3)
    for x, y, z in (0, 9.3, 0), (-1.8, 8.6, 0.6), (1.7, 8.7, 0.9), (0.2, 8.6, -1.8):
        clump(mesh, (x, y, z), (2.1, 1.1, 2.1), vary(rgb(0x5B9250)), 6)


def cypress(mesh: Mesh) -> None:
    first = len(mesh.points)
    with mesh.finish("foliage"):
        lathe(mesh, [(0.6, -2), (1.1, 2.5), (0.95, 5.5), (0.55, 8.3), (0.04, 10.5)], DARK_LEAF, 5)
    _paint_light(mesh, first, DARK_LEAF)


def copse(mesh: Mesh, colour: Colour) -> None:
    """A few crowns, too far off for their trunks to show."""
    for x, z in (-3, 0.5), (0.4, -1.5), (3.2, 1):
        size = random.uniform(2, 2.9)
        clump(mesh, (x, size * 0.6, z), (size, size, size), vary(colour, 0.25), 5)
