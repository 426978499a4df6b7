"""The fence, the logs, the shelf of finds, the basket and the signposts."""

import random
from math import atan2, cos, degrees, sin, tau

from mathutils import Vector

from gardening import plan
from gardening.growth import BARK, MOSS, limb
from kit.carpentry import scallops
from kit.mesh import Mesh, Point
from kit.palette import CREAM, OAK, PINE, RED, STRAW, TEAL, WALNUT, mix, shade, vary
from kit.shapes import arc, ball, box, lathe, slab, spread, tube

GAP_RADIUS = 0.125
GAP_SPRING = 0.085
GAP_LANTERN = (0, 0.335, 0.04)
SHELF_PLACES = [(x, y, 0.004) for y in (0.215, 0.125) for x in spread(-0.145, 0.145, 4)]


def _picket(mesh: Mesh, foot: float, top: float) -> None:
    outline = [(-0.026, foot), (0.026, foot), (0.026, top - 0.03), (0, top), (-0.026, top - 0.03)]
    slab(mesh, outline, 0.01, vary(CREAM, 0.08))


def _rails(mesh: Mesh, start: float, end: float) -> None:
    for y in (0.07, 0.235):
        box(mesh, ((start + end) / 2, y, -0.018), (end - start, 0.026, 0.014), PINE)
    for x in spread(start, end, round((end - start) / 0.075)):
        with mesh.at((x, 0, 0), roll=random.uniform(-2, 2)):
            _picket(mesh, 0, random.uniform(0.3, 0.325))


def _gap(mesh: Mesh) -> None:
    """A painted arch, with short pickets over it."""
    bow = [(GAP_RADIUS, 0.0), *arc((0, GAP_SPRING), GAP_RADIUS, 0, 0.5, 10), (-GAP_RADIUS, 0.0)]
    tube(mesh, [(x, y, 0.004) for x, y in bow], 0.015, TEAL, 6)
    for x in spread(-0.14, 0.14, 4):
        with mesh.at((x, 0, 0)):
            _picket(mesh, GAP_SPRING + (GAP_RADIUS**2 - x**2) ** 0.5, 0.39 - abs(x) * 0.35)


def fence_yaw(start: Point, end: Point) -> float:
    return degrees(atan2(start[2] - end[2], end[0] - start[0]))


def build_fence(mesh: Mesh) -> None:
    for start, end in zip(plan.FENCE_CORNERS, plan.FENCE_CORNERS[1:]):
        length = (Vector(end) - Vector(start)).length
        with mesh.at(start, fence_yaw(start, end)):
            box(mesh, (length, 0.17, 0), (0.045, 0.34, 0.045), CREAM)
            ball(mesh, (length, 0.36, 0), (0.026,) * 3, CREAM)
            if (start, end) != plan.GAP_PANEL:
                _rails(mesh, 0, length)
                continue
            gap = (plan.GAP - Vector(start)).length
            _rails(mesh, 0, gap - GAP_RADIUS)
            with mesh.at((gap, 0, 0)):
                _gap(mesh)


def _sawn_end(mesh: Mesh, radius: float) -> None:
    """Growth rings that face +Y."""
    for ring, share in enumerate((0.88, 0.66, 0.58, 0.32, 0.24)):
        top = 0.002 + ring * 0.001
        profile = [(radius * share, 0), (radius * share, top), (radius * share * 0.8, top)]
        lathe(mesh, profile, shade(PINE, 0.72 if ring % 2 else 1), 10)


def log(mesh: Mesh, radius: float, length: float) -> None:
    """Lies along Z, about the origin."""
    limb(
        mesh,
        [(0, 0, z) for z in (-length / 2, 0, length / 2 - 0.01, length / 2)],
        radius,
        radius,
        12,
    )
    with mesh.at((0, 0, length / 2), pitch=90):
        _sawn_end(mesh, radius)
    ball(mesh, (0, radius * 0.72, 0), (radius * 0.7, radius * 0.4, length * 0.3), MOSS, 7, 0.15)


def log_pile(mesh: Mesh) -> None:
    for course in range(3):
        across = 3 - course
        for x in spread(-0.055 * across, 0.055 * across, across):
            with mesh.at((x, 0.052 + 0.092 * course, random.uniform(-0.025, 0.025))):
                log(mesh, random.uniform(0.05, 0.056), 0.36)


def build_shelf(mesh: Mesh) -> None:
    """A little dresser on a stump."""
    lathe(mesh, [(0.17, 0), (0.135, 0.03), (0.125, 0.1), (0.12, 0.106)], BARK, 18, 0.07)
    for x in spread(-0.15, 0.15, 6):
        box(mesh, (x, 0.21, -0.03), (0.05, 0.2, 0.008), vary(shade(TEAL, 0.45), 0.08))
    for y in (0.118, 0.208, 0.31):
        box(mesh, (0, y, 0), (0.33, 0.014, 0.075), vary(PINE))
    for side in (-1, 1):
        box(mesh, (side * 0.157, 0.21, -0.008), (0.012, 0.2, 0.05), vary(OAK))
    with mesh.at((-0.165, 0.306, 0.04), scale=0.33):
        scallops(mesh, 1, 14, CREAM)


def basket(mesh: Mesh) -> None:
    """Its heap of leaves is at a height of 0.05."""
    lathe(mesh, [(0.052, 0), (0.066, 0.05), (0.01, 0.05)], WALNUT, 10)
    for course, y in enumerate(spread(0, 0.065, 6)):
        radii = [0.058 + y * 0.28 + 0.003 * (-1) ** (n + course) for n in range(21)]
        weave = [(r * sin(tau * n / 20), y, r * cos(tau * n / 20)) for n, r in enumerate(radii)]
        tube(mesh, weave, 0.0062, vary(mix(STRAW, OAK, 0.5), 0.2), 4)
    tube(mesh, [(x, y, 0) for x, y in arc((0, 0.062), 0.075, 0, 0.5, 10)], 0.006, OAK)


def signpost(mesh: Mesh) -> None:
    box(mesh, (0, 0.16, 0), (0.022, 0.32, 0.022), OAK)
    arrow = [(-0.06, -0.02), (0.07, -0.02), (0.095, 0), (0.07, 0.02), (-0.06, 0.02)]
    for y, roll, colour in [(0.28, 5, CREAM), (0.22, 174, TEAL)]:
        with mesh.at((0, y, 0.02), roll=roll):
            slab(mesh, arrow, 0.008, colour)


def pennant(mesh: Mesh) -> None:
    tube(mesh, [(0, 0, 0), (0, 0.17, 0)], 0.003, CREAM)
    slab(mesh, [(0, 0.12), (0.07, 0.14), (0, 0.168)], 0.002, RED)
