"""Leaves, flowers, potted plants and trees."""

import random
from collections.abc import Sequence
from math import cos, sin, tau

from mathutils import Vector

from kit.mesh import Mesh, Point
from kit.palette import DARK_LEAF, LEAF, SOIL, TERRACOTTA, VIOLET, WALNUT, YELLOW
from kit.palette import Colour, mix, shade, vary
from kit.shapes import ball, lathe, polygon, tube


def leaf(mesh: Mesh, at: Point, yaw: float, pitch: float, length: float) -> None:
    points = [(0, 0, 0), (0.36, 0.1, 0.45), (0, 0, 1), (-0.36, 0.1, 0.45)]
    colour = vary(mix(DARK_LEAF, LEAF, random.uniform(0.3, 1)), 0.25)
    with mesh.finish("thin"), mesh.at(at, yaw, pitch, random.uniform(-25, 25), length):
        mesh.add(points, [(0, 2, 1), (0, 3, 2)], colour)


def blossom(mesh: Mesh, radius: float, colour: Colour) -> None:
    """Five petals about a yellow eye, facing +Z."""
    rim = []
    for step in range(15):
        reach = radius * (0.55 if step % 3 == 0 else 1)
        rim.append((reach * cos(tau * step / 15), reach * sin(tau * step / 15), radius * 0.3))
    faces = [(15, step, (step + 1) % 15) for step in range(15)]
    with mesh.finish("thin"):
        mesh.add([*rim, (0, 0, 0)], faces, [vary(colour)] * 15 + [mix(colour, YELLOW, 0.8)])


def bush(mesh: Mesh, centre: Point, radius: float, bloom: Colour | None = None) -> None:
    """A dark heart under a coat of leaves, and perhaps of flowers."""
    ball(mesh, centre, (radius * 0.85,) * 3, DARK_LEAF, 7, 0.1)
    for index in range(round(radius * 260)):
        yaw, pitch = index * 137.5, random.uniform(-85, 30)
        with mesh.at(centre, yaw, pitch):
            leaf(mesh, (0, 0, radius * 0.82), random.uniform(-40, 40), random.uniform(25, 70), 0.13)
            if bloom and index % 4 == 0:
                with mesh.at((0, 0, radius * 1.08 + 0.03)):
                    blossom(mesh, 0.05, bloom)


def lavender(mesh: Mesh, at: Point) -> None:
    for index in range(26):
        height = random.uniform(0.28, 0.42)
        with mesh.at(at, yaw=index * 137.5, pitch=4 + index * 1.2):
            with mesh.finish("thin"):
                polygon(mesh, [(-0.025, 0, 0), (0.025, 0, 0), (0, height, 0)], vary(LEAF))
            ball(mesh, (0, height, 0), (0.018, 0.065, 0.018), vary(VIOLET, 0.25), 4)


def climber(mesh: Mesh, path: Sequence[Point], bloom: Colour) -> None:
    """A flowering stem along a path, with its leaves towards +Z."""
    tube(mesh, path, 0.012, WALNUT, 4)
    for start, end in zip(path, path[1:]):
        for index in range(round((Vector(end) - Vector(start)).length * 55)):
            stray = Vector([random.uniform(-0.08, 0.08) for _ in range(3)])
            at = Vector(start).lerp(end, random.random()) + stray
            leaf(mesh, at, random.uniform(-110, 110), random.uniform(10, 70), 0.14)
            if index % 6 == 0:
                with mesh.at(at + Vector((0, 0, 0.1)), random.uniform(-40, 40), -20):
                    blossom(mesh, 0.055, bloom)


def pot(mesh: Mesh, radius: float, colour: Colour = TERRACOTTA) -> float:
    """Returns the height of its soil."""
    outside = [(0.66, 0), (0.9, 1.15), (1.02, 1.17), (1.04, 1.42), (0.9, 1.45), (0.86, 1.2)]
    with mesh.at((0, 0, 0), scale=radius):
        lathe(mesh, outside, vary(colour), 12)
        lathe(mesh, [(0.88, 1.22), (0.4, 1.32)], SOIL, 8)
    return radius * 1.3


def potted_flowers(mesh: Mesh, radius: float, bloom: Colour, glaze: Colour = TERRACOTTA) -> None:
    soil = pot(mesh, radius, glaze)
    bush(mesh, (0, soil + radius * 0.7, 0), radius * 1.15, bloom)


def lemon_tree(mesh: Mesh) -> None:
    pot(mesh, 0.3)
    tube(mesh, [(0, 0.3, 0), (0.04, 0.7, 0), (-0.02, 1.2, 0.02)], 0.03, WALNUT)
    for centre, radius in [((0, 1.45, 0), 0.36), ((0.27, 1.2, 0.1), 0.26), ((-0.26, 1.2, 0), 0.25)]:
        bush(mesh, centre, radius)
        for index in range(6):
            with mesh.at(centre, index * 137.5, random.uniform(-35, 25)):
                ball(mesh, (0, 0, radius * 1.1), (0.04, 0.052, 0.04), YELLOW, 6)


def broadleaf(mesh: Mesh, colour: Colour, sides: int) -> None:
    """A tree for the distance, 8 m tall."""
    tube(mesh, [(0, -1, 0), (0, 4, 0)], 0.3, WALNUT, 4)
    ball(mesh, (0, 5.8, 0), (2.5, 2.3, 2.5), colour, sides, 0.12)
    for index in range(sides // 2):
        with mesh.at((0, random.uniform(3.8, 5), 0), yaw=index * 137.5):
            ball(mesh, (0, 0, 1.8), (1.7, 1.5, 1.7), shade(vary(colour, 0.2), 0.8), sides - 1, 0.12)
