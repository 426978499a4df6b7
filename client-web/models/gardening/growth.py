"""The shapes of things that grow: limbs, leaves and petals."""

import random
from collections.abc import Sequence
from math import cos, sin, tau

from mathutils import Vector, geometry

from kit.mesh import Mesh, Point
from kit.palette import Colour, mix, rgb, shade, vary
from kit.shapes import ball, tube

DEEP_GREEN = rgb(0x35633C)
FRESH_GREEN = rgb(0x8FBC52)
BARK = rgb(0x8A6543)
MOSS = rgb(0x7FA545)
AUTUMN = [rgb(code) for code in (0xE39A3B, 0xD0662F, 0xEBC052, 0xB9783C)]


def curve(controls: Sequence[Point], steps: int = 9) -> list[Vector]:
    """Points along a Bezier curve with four controls."""
    return list(geometry.interpolate_bezier(*(Vector(point) for point in controls), steps))


def limb(mesh: Mesh, path: Sequence[Point], thick: float, thin: float, sides: int = 8) -> None:
    """A tapering branch or root, with streaks of bark along it."""
    first = len(mesh.points)
    tube(mesh, path, 1, BARK, sides)
    streaks = [vary(BARK, 0.3) for _ in range(sides)]
    for ring, point in enumerate(path):
        middle = mesh.frame @ Vector(point)
        radius = thick + (thin - thick) * ring / (len(path) - 1)
        for side in range(sides):
            index = first + ring * sides + side
            outwards = mesh.points[index] - middle
            mesh.points[index] = middle + outwards * radius * random.uniform(0.93, 1.07)
            mesh.colours[index] = streaks[side]


def oval_leaf(mesh: Mesh, length: float, colour: Colour, breadth: float = 0.3) -> None:
    """Points along +Z, and is darker at its stalk."""
    edge = [(0.85, 0.07, 0.25), (0.9, 0.07, 0.62)]
    sides = [(side * x * breadth, y, z) for side in (1, -1) for x, y, z in edge]
    points = [Vector(point) * length for point in [(0, 0, 0), (0, -0.06, 1), *sides]]
    colours = [shade(colour, light) for light in (0.62, 1.1, 0.85, 1.05, 0.75, 0.92)]
    with mesh.finish("soft"):
        mesh.add(points, [(0, 1, 3, 2), (0, 4, 5, 1)], colours)


def foliage(mesh: Mesh, radius: float, leaves: int, length: float) -> None:
    """A ball of drooping leaves about the origin, lighter towards the top."""
    ball(mesh, (0, 0, 0), (radius * 0.82,) * 3, mix(DEEP_GREEN, FRESH_GREEN, 0.16), 7)
    for index in range(leaves):
        height = 1 - 1.75 * (index + 0.5) / leaves
        colour = vary(mix(DEEP_GREEN, FRESH_GREEN, 0.45 + 0.5 * height), 0.22)
        with mesh.at((0, 0, 0), index * 137.5, -90 * height * (0.65 + 0.35 * height**2)):
            with mesh.at((0, 0, radius * 0.9), random.uniform(-35, 35), random.uniform(48, 72)):
                oval_leaf(mesh, length, colour, 0.38)


def flower_head(mesh: Mesh, radius: float, petals: int, colour: Colour, eye: Colour) -> None:
    """Faces +Y."""
    breadth = min(2.6 / petals, 0.5)
    for petal in range(petals):
        with mesh.at((0, 0, 0), 360 * petal / petals, -14):
            oval_leaf(mesh, radius, colour, breadth)
    rim = [(sin(tau * n / 6) * 0.3, 0.16, cos(tau * n / 6) * 0.3) for n in range(6)]
    with mesh.finish("soft"), mesh.at((0, 0, 0), scale=radius):
        mesh.add([*rim, (0, 0.34, 0)], [(6, n, (n + 1) % 6) for n in range(6)], eye)


def fallen_leaves(mesh: Mesh, radius: float, count: int, tilt: float = 12) -> None:
    """They lie about the origin. With more tilt, the outer ones stand up like a nest's rim."""
    for index in range(count):
        out = (index / count) ** 0.5
        with mesh.at((0, 0.004 + 0.006 * random.random(), 0), index * 137.5):
            with mesh.at((0, 0, radius * out), random.uniform(-70, 70), -4 - tilt * out):
                oval_leaf(mesh, random.uniform(0.04, 0.06), vary(random.choice(AUTUMN)))
