"""The Trap: a wicker cage propped open towards +Z on a stick with a cord. Its clip is "drop"."""

# gltfpack: -vp 12 -vc 6

import random
from math import cos, pi, sin

from export import empty_scene, export_glb
from kit.mesh import Mesh
from kit.objects import animate, part
from kit.palette import BLUE, CREAM, PINE, RED, STRAW, WALNUT, vary
from kit.props import grain
from kit.shapes import arc, box, lathe, spread, tube

WIDTH, LENGTH, HEIGHT = 0.8, 1.0, 0.62
HINGE = (0, 0, -LENGTH / 2)
OPEN_PITCH = -40
STICK_FOOT = (-WIDTH / 2, 0, 0.24)


def hoop_point(share: float, z: float) -> tuple[float, float, float]:
    """A point on the cage's barrel roof, from one sill over to the other."""
    angle = pi * share
    return (WIDTH / 2 * cos(angle), 0.04 + (HEIGHT - 0.04) * abs(sin(angle)) ** 0.6, z)


def cage() -> Mesh:
    """Built from its hinge, the back sill."""
    mesh = Mesh()
    for side in (-1, 1):
        box(mesh, (side * WIDTH / 2, 0.03, LENGTH / 2), (0.05, 0.06, LENGTH + 0.05), vary(BLUE))
    for z in (0, LENGTH):
        box(mesh, (0, 0.03, z), (WIDTH + 0.05, 0.06, 0.05), vary(BLUE))
        for share in spread(0.14, 0.86, 6):
            x, y, _ = hoop_point(share, z)
            tube(mesh, [(x, 0.04, z), (x, y, z)], 0.007, CREAM, 4)
    for index in range(7):
        is_end = index in (0, 6)
        hoop = [hoop_point(step / 16, LENGTH * index / 6) for step in range(17)]
        tube(mesh, hoop, 0.018 if is_end else 0.009, vary(BLUE if is_end else PINE))
    for share in (0.06, 0.18, 0.34, 0.5, 0.66, 0.82, 0.94):
        tube(mesh, [hoop_point(share, -0.03), hoop_point(share, LENGTH + 0.03)], 0.008, CREAM, 4)
    tube(mesh, [(0, y, z) for z, y in arc((LENGTH / 2, HEIGHT), 0.1, 0, 0.5)], 0.014, WALNUT)
    return mesh


def stick() -> Mesh:
    mesh = Mesh()
    tube(mesh, [(0, 0, 0), (0.01, 0.3, 0.012), (0, 0.56, 0), (0, 0.68, 0.06)], 0.018, PINE, 6)
    tube(mesh, [(0, 0.55, 0), (0, 0.64, -0.07)], 0.013, PINE)
    lathe(mesh, [(0.02, 0.04), (0.032, 0.06), (0.02, 0.09)], RED, 7)
    return mesh


def cord() -> Mesh:
    """Trails from the stick's foot, round behind the cage, to a coil."""
    mesh = Mesh()
    behind = [(x, 0.012, z) for x, z in arc((0.35, -0.6), 0.45, 0.5, 0.75, 5)]
    coil = []
    for step in range(34):
        radius, angle = 0.2 - step * 0.004, step * 0.55
        coil.append((1.15 + radius * sin(angle), 0.012, -0.75 - radius * cos(angle)))
    tube(mesh, [(0, 0.06, 0), (-0.07, 0.012, -0.2), *behind, *coil], 0.01, RED, 4)
    return mesh


def bait() -> Mesh:
    mesh = Mesh()
    lathe(mesh, [(0.1, 0), (0.05, 0.025), (0.01, 0.035)], STRAW, 8, 0.2)
    grain(mesh, 0.25, 60)
    return mesh


random.seed(5)
empty_scene()
part("bait", bait(), (0, 0, -0.2))

bounce = [(0, OPEN_PITCH), (2, OPEN_PITCH), (7, 0), (9, -5), (11, 0), (12, -1.5), (14, 0)]
animate(part("cage", cage()), "drop", [(frame, HINGE, pitch) for frame, pitch in bounce])

pulled = (STICK_FOOT[0] - 0.12, 0.02, STICK_FOOT[2] - 0.2)
fall = [(0, STICK_FOOT, 0), (3, pulled, 35), (8, pulled, 90), (14, pulled, 90)]
animate(part("stick", stick()), "drop", fall)
tug = (pulled[0], 0, pulled[2])
animate(part("cord", cord()), "drop", [(0, STICK_FOOT, 0), (3, tug, 0), (14, tug, 0)])

export_glb(normals=False)
