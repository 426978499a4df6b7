"""The plants of which the garden has many. Each stands on the origin."""

import random

from gardening.food import apple, raspberry
from gardening.ground import SHADED_LAWN, SUNNY_LAWN
from gardening.growth import BARK, DEEP_GREEN, FRESH_GREEN, curve, flower_head, foliage, oval_leaf
from kit.mesh import Mesh
from kit.palette import CREAM, LEAF, PINK, WHITE, YELLOW, Colour, mix, rgb, shade, vary
from kit.shapes import ball, lathe, spread, tube

GRASS_TIP = rgb(0xB4D06C)


def grass(mesh: Mesh, radius: float, height: float, blades: int, finish: str = "soft") -> None:
    """The finish "grass" is for what a slow machine can do without."""
    for index in range(blades):
        tall = height * random.uniform(0.55, 1)
        half = 0.0026 + tall * 0.022
        tip = vary(mix(SUNNY_LAWN, GRASS_TIP, random.random()))
        points = [(-half, 0, 0), (half, 0, 0), (0, tall, tall * random.uniform(0.1, 0.6))]
        with mesh.finish(finish), mesh.at((0, 0, 0), index * 137.5):
            with mesh.at((0, 0, radius * (index / blades) ** 0.5), random.uniform(-70, 70)):
                mesh.add(points, [(0, 1, 2)], [shade(SHADED_LAWN, 0.85)] * 2 + [tip])


def _rosette(mesh: Mesh, length: float, leaves: int) -> None:
    for index in range(leaves):
        with mesh.at((0, 0, 0), index * 137.5, random.uniform(-65, -25)):
            oval_leaf(mesh, length, vary(LEAF, 0.25), 0.2)


def flowers(mesh: Mesh, height: float, petals: int, colour: Colour, eye: Colour = YELLOW) -> None:
    """Three heads that look towards +Z."""
    _rosette(mesh, height * 0.55, 6)
    for x, share in [(-0.25, 0.72), (0.02, 1), (0.28, 0.56)]:
        head = (x * height, share * height, random.uniform(-0.1, 0.2) * height)
        stem = [(0, 0, 0), (head[0] * 0.7, head[1] * 0.55, head[2] * 0.4), head]
        tube(mesh, stem, height * 0.012, LEAF, 3)
        with mesh.at(head, x * 120, random.uniform(35, 60)):
            flower_head(mesh, height * 0.2, petals, colour, eye)


def foxglove(mesh: Mesh, colour: Colour) -> None:
    _rosette(mesh, 0.13, 8)
    tube(mesh, [(0, 0, 0), (0, 0.42, 0)], 0.0035, LEAF, 3)
    for index, y in enumerate(spread(0.18, 0.43, 20)):
        with mesh.at((0, y, 0), index * 137.5, 125, scale=1.05 - index * 0.034):
            bell = [(0.003, 0), (0.01, 0.014), (0.013, 0.038)]
            lathe(mesh, bell, mix(colour, CREAM, index / 40), 5)


def fern(mesh: Mesh) -> None:
    for frond in range(7):
        colour = vary(mix(DEEP_GREEN, FRESH_GREEN, 0.7), 0.25)
        reach = random.uniform(0.12, 0.2)
        rib = curve([(0, 0, 0), (0, 0.14, 0.02), (0, 0.24, reach * 0.6), (0, 0.15, reach)], 11)
        with mesh.at((0, 0, 0), frond * 137.5):
            for index, point in enumerate(rib[2:]):
                for side in (-1, 1):
                    with mesh.at(point, side * 72, 10, side * (50 - index * 7)):
                        oval_leaf(mesh, 0.058 - index * 0.005, colour, 0.22)


def shrub(mesh: Mesh, blooms: int) -> None:
    with mesh.at((0, 0.13, 0)):
        foliage(mesh, 0.2, 150, 0.062)
        for index in range(blooms):
            with mesh.at((0, 0, 0), index * 137.5, 20 + 70 * index / blooms):
                with mesh.at((0, 0.215, 0)):
                    flower_head(mesh, 0.017, 5, mix(PINK, WHITE, random.random()), YELLOW)


def apple_bough(mesh: Mesh) -> None:
    """A clump of 0.2 m about the origin."""
    foliage(mesh, 0.2, 140, 0.07)
    for index in range(6):
        with mesh.at((0, -0.15 + 0.05 * (index % 3), 0), index * 62):
            with mesh.at((0, -0.03, 0.17 + 0.028 * (index % 3))):
                apple(mesh, 0.027)


def raspberry_cane(mesh: Mesh) -> None:
    """Arches towards +Z."""
    cane = curve([(0, 0, 0), (0.01, 0.3, 0), (0, 0.5, 0.06), (0.02, 0.34, 0.2)], 11)
    tube(mesh, cane, 0.004, BARK, 4)
    for index, point in enumerate(cane[1:]):
        for leaflet in (-50, 0, 50):
            with mesh.at(point, index * 137.5 + leaflet, random.uniform(0, 40)):
                oval_leaf(mesh, 0.06, vary(mix(DEEP_GREEN, FRESH_GREEN, 0.6), 0.3))
        if index % 3 != 2:
            with mesh.at((point.x + 0.022 * (-1) ** index, point.y - 0.045, point.z + 0.035)):
                raspberry(mesh, 0.013, drupelets=0)


def toadstools(mesh: Mesh, cap: Colour, spots: int) -> None:
    for x, z, size, lean in [(0, 0, 0.1, 4), (0.055, 0.03, 0.06, -14), (-0.045, 0.035, 0.04, 16)]:
        with mesh.at((x, 0, z), roll=lean, scale=size):
            lathe(mesh, [(0.16, 0), (0.11, 0.35), (0.1, 0.62), (0.48, 0.6)], CREAM, 9)
            lathe(mesh, [(0.5, 0.59), (0.5, 0.68), (0.4, 0.85), (0.22, 0.97), (0.03, 1)], cap, 12)
            for index in range(spots):
                out, y = [(0.45, 0.75), (0.33, 0.89), (0.14, 0.975)][index % 5 // 2]
                with mesh.at((0, y, 0), index * 137.5), mesh.at((0, 0, out), pitch=out * 130):
                    ball(mesh, (0, 0, 0), (0.065, 0.025, 0.065), WHITE, 5)
