"""The Trap: a wicker cage under a striped awning, propped open towards +Z on a stick with a cord.

Its clip is "drop".
"""

# gltfpack: -vp 12 -vc 6

import random
from math import cos, pi, sin

from export import empty_scene, export_glb
from kit.carpentry import scallops
from kit.mesh import Mesh, Point
from kit.objects import animate, part
from kit.occlusion import bake_occlusion
from kit.palette import BRASS, CREAM, LEAF, OAK, PINE, RED, STRAW, WALNUT, WHITE, YELLOW
from kit.palette import mix, rgb, vary
from kit.props import grain
from kit.shapes import arc, ball, box, lathe, polygon, slab, spread, tube

WIDTH, LENGTH = 0.76, 1.0
EAVES, RISE = 0.71, 0.18
HINGE = (0, 0, -LENGTH / 2)
OPEN_PITCH = -33
STICK_FOOT = (-WIDTH / 2, 0, 0.27)
REEL = (0.72, 0.13, -0.4)
STRIPES = 9
WEAVE_ROWS = 5
MAT_TOP = 0.006

PAINT = rgb(0x3F72AE)
AWNING = rgb(0x5E95CF)


def _wall(mesh: Mesh, length: float, bars: int) -> None:
    """Canes along X from the origin, woven together at the foot, between two painted rails."""
    box(mesh, (length / 2, 0.025, 0), (length, 0.05, 0.05), vary(PAINT))
    box(mesh, (length / 2, EAVES, 0), (length, 0.04, 0.04), vary(PAINT))
    canes = [length * index / (bars + 1) for index in range(bars + 2)]
    for x in canes[1:-1]:
        tube(mesh, [(x, 0.04, 0), (x, EAVES, 0)], 0.007, vary(mix(STRAW, CREAM, 0.5)), 4)
    for row, y in enumerate(spread(0.05, 0.17, WEAVE_ROWS)):
        withy = [(x, y, 0.015 * (-1) ** (row + index)) for index, x in enumerate(canes)]
        tube(mesh, withy, 0.014, vary(RED if row == 2 else mix(STRAW, OAK, 0.35), 0.2), 4)


def _post(mesh: Mesh) -> None:
    foot = [(0.042, 0), (0.042, 0.17), (0.024, 0.19), (0.036, 0.23), (0.02, 0.28)]
    head = [(0.02, EAVES - 0.12), (0.034, EAVES - 0.08), (0.034, EAVES + 0.04)]
    lathe(mesh, foot + head, vary(PAINT), 8)
    ball(mesh, (0, EAVES + 0.075, 0), (0.04, 0.04, 0.04), BRASS)


def _vault(margin: float, steps: int = 10) -> list[tuple[float, float]]:
    """The roof's curve from right to left, so far outside the frame."""
    angles = [pi * step / steps for step in range(steps + 1)]
    return [((WIDTH / 2 + margin) * cos(a), EAVES + (RISE + margin) * sin(a)) for a in angles]


def _awning(mesh: Mesh) -> None:
    """Each stripe of the canvas ends in a scallop on either side."""
    span = LENGTH - 0.06
    stripe = span / STRIPES
    for index, z in enumerate(spread(-span / 2, span / 2, STRIPES)):
        colour = vary(WHITE if index % 2 else AWNING, 0.04)
        with mesh.at((0, 0, z + stripe / 2)):
            slab(mesh, [*_vault(0.04), *reversed(_vault(0.025))], stripe, colour)
        for side in (-1, 1):
            with mesh.at((side * (WIDTH / 2 + 0.042), EAVES, z + side * stripe / 2), yaw=90 * side):
                scallops(mesh, stripe, 1, colour)
    ridge = EAVES + RISE + 0.04
    tube(mesh, [(0, y, z) for z, y in arc((0, ridge + 0.03), 0.07, -0.1, 0.6)], 0.013, BRASS)


def _fanlight(mesh: Mesh) -> None:
    """A rising sun closes the end of the vault."""
    rim = _vault(0.01)
    tube(mesh, [(x, y, 0) for x, y in rim], 0.022, vary(PAINT))
    for x, y in rim[1:-1]:
        tube(mesh, [(0, EAVES, 0), (x, y, 0)], 0.008, YELLOW, 4)
    with mesh.at((0, EAVES, 0.022)):
        slab(mesh, arc((0, 0), 0.1, 0, 0.5), 0.04, YELLOW)


def _pennant(mesh: Mesh) -> None:
    """It leans forward, to stand nearly upright while the cage is propped."""
    with mesh.at((0, EAVES + RISE, LENGTH / 2), pitch=22):
        tube(mesh, [(0, 0, 0), (0, 0.27, 0)], 0.007, BRASS, 4)
        ball(mesh, (0, 0.28, 0), (0.018, 0.018, 0.018), BRASS, 6)
        with mesh.at((0, 0.2, 0), yaw=25):
            slab(
                mesh, [(0, -0.055), (0.24, -0.05), (0.16, 0), (0.24, 0.04), (0, 0.055)], 0.006, RED
            )


def cage() -> Mesh:
    """Built from its hinge, the back sill."""
    mesh = Mesh()
    with mesh.at((0, 0, LENGTH / 2)):
        for quarter, (along, out) in enumerate([(WIDTH, LENGTH), (LENGTH, WIDTH)] * 2):
            is_end = along == WIDTH
            with mesh.at((0, 0, 0), yaw=90 * quarter):
                with mesh.at((-along / 2, 0, out / 2)):
                    _wall(mesh, along, 6 if is_end else 8)
                    _post(mesh)
                if is_end:
                    with mesh.at((0, 0, out / 2)):
                        _fanlight(mesh)
        _awning(mesh)
        _pennant(mesh)
    bake_occlusion(mesh, reach=0.05)
    return mesh


def stick() -> Mesh:
    """A forked hazel twig, with a leaf still on it and the cord's knot at its foot."""
    mesh = Mesh()
    tube(mesh, [(0, 0, 0), (0.012, 0.22, 0.014), (0, 0.44, 0), (0, 0.58, 0.08)], 0.019, OAK, 6)
    tube(mesh, [(0, 0.43, 0), (0, 0.51, -0.06)], 0.014, OAK)
    tube(mesh, [(0.01, 0.24, 0.01), (0, 0.3, 0.07)], 0.007, OAK, 4)
    with mesh.at((0, 0.3, 0.07), yaw=-20, pitch=50):
        ball(mesh, (0, 0.05, 0), (0.008, 0.055, 0.03), LEAF, 6)
    for y in (0.045, 0.07, 0.095):
        lathe(mesh, [(0.02, y - 0.013), (0.034, y), (0.02, y + 0.013)], vary(RED), 7)
    return mesh


def cord() -> Mesh:
    """Trails from the stick's foot, round behind the cage, to the reel."""
    mesh = Mesh()
    behind = [(x, 0.018, z) for x, z in arc((0, -0.1), 0.62, 0.5, 0.88, 12)]
    path: list[Point] = [(STICK_FOOT[0], 0.06, STICK_FOOT[2]), (-0.54, 0.018, 0.12), *behind, REEL]
    with mesh.at([-axis for axis in STICK_FOOT]):
        tube(mesh, path, 0.01, RED, 4)
    return mesh


def _mat(mesh: Mesh) -> None:
    """A braided oval, ring within ring."""
    rings = [AWNING, CREAM, AWNING, *[STRAW, mix(STRAW, OAK, 0.4)] * 3]
    plaits = 36
    for index, colour in enumerate(rings):
        outer, inner = (arc((0, 0), 1 - step / 10, 1, 0, plaits) for step in (index, index + 1))
        for at in range(plaits):
            corners = [outer[at], outer[at + 1], inner[at + 1], inner[at]]
            polygon(mesh, [(0.6 * x, MAT_TOP, 0.74 * z) for x, z in corners], vary(colour, 0.14))


def _reel(mesh: Mesh) -> None:
    with mesh.at(REEL, yaw=-25), mesh.at((0, 0, 0), pitch=90):
        for y in (-0.1, 0.075):
            lathe(mesh, [(0.12, y), (0.13, y + 0.012), (0.12, y + 0.025)], vary(PINE), 12)
        for y in spread(-0.075, 0.075, 5):
            lathe(mesh, [(0.075, y - 0.015), (0.09, y), (0.075, y + 0.015)], vary(RED), 10)
        tube(mesh, [(0, 0.1, 0), (0, 0.125, 0), (0.08, 0.125, 0)], 0.012, BRASS)
        tube(mesh, [(0.08, 0.12, 0), (0.08, 0.2, 0)], 0.017, WALNUT)


def ground() -> Mesh:
    """What lies still: the mat, the reel, a heaped dish and the trail of grain to it."""
    mesh = Mesh()
    _mat(mesh)
    _reel(mesh)
    with mesh.at((0, MAT_TOP, 0.08)):
        lathe(mesh, [(0.1, 0), (0.15, 0.045), (0.14, 0.055), (0.12, 0.04)], RED, 14)
        lathe(mesh, [(0.13, 0.04), (0.08, 0.085), (0.015, 0.11)], YELLOW, 10, 0.12)
        grain(mesh, 0.3, 40)
    for z in spread(0.45, 1.5, 9):
        with mesh.at((0.07 * sin(z * 7), 0.012, z)):
            for _ in range(4):
                at = (random.uniform(-0.05, 0.05), 0, random.uniform(-0.05, 0.05))
                ball(mesh, at, (0.014, 0.011, 0.017), vary(YELLOW, 0.2), 4)
    return mesh


random.seed(5)
empty_scene()
part("ground", ground())

bounce = [(0, OPEN_PITCH), (2, OPEN_PITCH), (7, 0), (9, -5), (11, 0), (12, -1.5), (14, 0)]
animate(part("cage", cage()), "drop", [(frame, HINGE, pitch) for frame, pitch in bounce])

pulled = (STICK_FOOT[0] - 0.12, 0.02, STICK_FOOT[2] - 0.1)
fall = [(0, STICK_FOOT, 0), (3, pulled, 35), (8, pulled, 90), (14, pulled, 90)]
animate(part("stick", stick()), "drop", fall)
tug = (STICK_FOOT[0] - 0.06, 0, STICK_FOOT[2] - 0.06)
animate(part("cord", cord()), "drop", [(0, STICK_FOOT, 0), (3, tug, 0), (14, tug, 0)])

export_glb(normals=False)
