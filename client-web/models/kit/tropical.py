"""Hothouse plants. Each grows from the origin of the mesh's frame."""

import random
from math import cos, pi, radians, sin

from mathutils import Vector

from kit.mesh import Mesh
from kit.palette import DARK_LEAF, LEAF, VIOLET, Colour, mix, rgb, shade, vary
from kit.shapes import polygon, skin, tube

JUNGLE = rgb(0x3F8F58)
LIME = rgb(0xA6C95A)
ORANGE = rgb(0xFF9A2E)
ACROSS = Vector((1, 0, 0))


def _arching(length: float, lean: float, droop: float, steps: int) -> list[Vector]:
    """A stem that starts so many degrees from upright, and bends on towards +Z."""
    points = [Vector()]
    for step in range(steps):
        angle = radians(lean + droop * (step / steps) ** 1.6)
        points.append(points[-1] + Vector((0, cos(angle), sin(angle))) * length / steps)
    return points


def frond(mesh: Mesh, spine: list[Vector], width: float, bare: int, colour: Colour) -> None:
    """Paired leaflets along all but the first few joints of a stem."""
    leafy = spine[bare:]
    for index, (root, onward) in enumerate(zip(leafy, leafy[1:])):
        reach = width * sin(pi * (0.2 + 0.75 * index / len(leafy)))
        step = onward - root
        for side in (-1, 1):
            out = (ACROSS * side + step.normalized() * 0.55) * reach
            belly = root + out * 0.5 + Vector((0, reach * 0.1, 0))
            tip = root + out - Vector((0, reach * 0.22, 0))
            outline = [root, belly - step * 0.42, tip, belly + step * 0.42]
            light = mix(colour, LIME, 0.35)
            with mesh.finish("thin"):
                polygon(mesh, outline, [shade(colour, 0.8), colour, light, colour])


def palm(mesh: Mesh, height: float, fronds: int) -> None:
    for index in range(fronds):
        age = index / fronds
        spine = _arching(height * (1.1 - 0.35 * age), 3 + 20 * age, 75 + 30 * age, 21)
        with mesh.at((0, 0, 0), yaw=index * 137.5):
            tube(mesh, spine[::3], 0.008, LEAF, 3)
            frond(mesh, spine, height * 0.17, 7, vary(mix(JUNGLE, LEAF, random.random())))


def fern(mesh: Mesh, length: float, fronds: int = 16) -> None:
    for index in range(fronds):
        age = index / fronds
        spine = _arching(length * (0.7 + 0.4 * age), 10 + 55 * age, 110, 11)
        with mesh.at((0, 0, 0), yaw=index * 137.5):
            frond(mesh, spine, length * 0.15, 1, vary(mix(LIME, JUNGLE, 0.25 + 0.6 * age)))


def blade(mesh: Mesh, spine: list[Vector], width: float, colour: Colour, rib: Colour) -> None:
    """A broad leaf, folded a little along its pale midrib."""
    rows = []
    for index, point in enumerate(spine):
        half = width / 2 * max(sin(pi * (index / (len(spine) - 1)) ** 0.75), 0.002) ** 0.7
        lift = Vector((0, half * random.uniform(0.15, 0.35), -half * 0.2))
        shares = (-1, -0.14, 0, 0.14, 1)
        rows.append([point + ACROSS * half * share + lift * abs(share) for share in shares])
    edge = shade(colour, 1.2)
    with mesh.finish("thin"):
        skin(mesh, rows, [edge, colour, rib, colour, edge] * len(rows), closed=False)


def broad_leaves(mesh: Mesh, height: float, width: float, count: int, rib: Colour = LIME) -> None:
    """Leaves on long stalks: a banana when tall and narrow, a taro when low and wide."""
    for index in range(count):
        age = index / count
        spine = _arching(height * (1.1 - 0.45 * age), 3 + 22 * age, 70 + 60 * age, 14)
        with mesh.at((0, 0, 0), yaw=index * 137.5):
            tube(mesh, spine[:9:2], height * 0.009, LEAF, 4)
            blade(mesh, spine[7:], width, vary(mix(JUNGLE, LEAF, 0.7 - age)), rib)


def bromeliad(mesh: Mesh, size: float, heart: Colour) -> None:
    for index in range(14):
        age = index / 14
        colour = heart if index < 6 else vary(JUNGLE)
        spine = _arching(size * (0.75 + 0.4 * age), 5 + 55 * age, 70, 4)
        with mesh.at((0, 0, 0), yaw=index * 137.5):
            blade(mesh, spine, size * 0.2, colour, colour)


def crane_flowers(mesh: Mesh, height: float) -> None:
    """The bird-of-paradise plant."""
    broad_leaves(mesh, height * 0.85, height * 0.17, 8)
    for yaw, share in ((75, 1.0), (-80, 0.86), (-50, 1.12)):
        stalk = _arching(height * share, 5, 14, 3)
        with mesh.at((0, 0, 0), yaw), mesh.finish("thin"):
            tube(mesh, stalk, 0.008, LEAF, 4)
            for pitch, colour in ((85, DARK_LEAF), (48, VIOLET), (20, ORANGE), (-5, ORANGE)):
                with mesh.at(stalk[-1], pitch=pitch):
                    petal = [(0, 0, 0), (0, 0.06, 0.022), (0, 0.19, 0), (0, 0.06, -0.022)]
                    polygon(mesh, petal, colour)
