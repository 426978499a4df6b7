"""Everything that the macaw stands on, with a marker at each spot."""

import random
from collections.abc import Sequence
from math import radians
from typing import NamedTuple

from mathutils import Matrix, Vector
from mathutils.geometry import interpolate_bezier

from conservatory.hall import hang
from kit import plants, props, tropical
from kit.mesh import Mesh, Point
from kit.objects import marker
from kit.palette import BLUE, BRASS, CREAM, HESSIAN, OAK, PINE, PINK, RED, STRAW, TEAL, WALNUT
from kit.palette import YELLOW, mix, shade, vary
from kit.shapes import arc, ball, box, lathe, polygon, skin, spread, tube

# The radius that the macaw's feet close around, and how far ahead its beak dips, at its size here.
GRIP, REACH = 0.022, 0.26
BARK = mix(OAK, WALNUT, 0.35)


class Perch(NamedTuple):
    """It runs along its own X, with its top on the origin. The bird faces its +Z."""

    at: Point
    yaw: float

    def point(self, x: float, y: float = 0, z: float = 0) -> Vector:
        return Vector(self.at) + Matrix.Rotation(radians(self.yaw), 3, "Y") @ Vector((x, y, z))


BOUGH = Perch((0, 1.03, 0.15), -32)
ROOST = Perch((-1.26, 1.42, -0.84), -45)
FEEDER = Perch((-0.9, 0.68, 0.42), 36)
STAND = Perch((1.02, 0.8, 0.3), -32)
SWING = Perch((1.0, 2.12, -0.78), -62)
TRUNK = BOUGH.point(-0.88)
TOY_HOOK = BOUGH.point(-0.38, 0.9, 0.34)
LANTERN = ROOST.point(-0.1, 0.64, 0.34)
BOWLS = {"seeds": YELLOW, "pellets": TEAL, "fruit": RED, "water": BLUE}


def _limb(mesh: Mesh, knots: Sequence[Point], root: float, tip: float) -> None:
    """A tapering, streaky branch along a Bezier curve."""
    path = interpolate_bezier(*knots, 10)
    rows, colours = [], []
    streaks = [vary(BARK, 0.3) for _ in range(8)]
    turn = (path[1] - path[0]).to_track_quat("Z", "Y")
    for index, point in enumerate(path):
        onward = path[min(index + 1, 9)] - path[max(index - 1, 0)]
        turn = (turn @ Vector((0, 0, 1))).rotation_difference(onward) @ turn
        radius = (tip + (root - tip) * (1 - index / 9) ** 1.4) * random.uniform(0.94, 1.06)
        rows.append([point + turn @ Vector((x, y, 0)) for x, y in arc((0, 0), radius, 0, 1)[:8]])
        colours += [vary(streak) for streak in streaks]
    skin(mesh, rows, colours)


def _rail(mesh: Mesh, start: float, end: float) -> None:
    """A level length of branch, with a knot or two."""
    tube(mesh, [(start, -GRIP, 0), (0, -GRIP, 0), (end, -GRIP, 0)], GRIP, vary(BARK), 8)
    ball(mesh, (end - 0.02, -GRIP, 0), (0.034, 0.026, 0.026), BARK, 6)


def _sprig(mesh: Mesh, at: Point, leaves: int) -> None:
    for index in range(leaves):
        plants.leaf(mesh, at, index * 137.5, random.uniform(-55, 35), random.uniform(0.09, 0.15))


def _branch_to(mesh: Mesh, perch: Perch, start: float, end: float) -> None:
    """Grows from the trunk, runs level between two points of the perch, and ends in a twig."""
    outward = 1 if end > start else -1
    joint = perch.point(start, -GRIP)
    fork = Vector((TRUNK.x, joint.y - 0.24, TRUNK.z))
    bend = perch.point(start - 0.2 * outward, -GRIP)
    _limb(mesh, [fork, fork.lerp(joint, 0.3) + Vector((0, 0.1, 0)), bend, joint], 0.045, GRIP)
    with mesh.at(perch.at, perch.yaw):
        _rail(mesh, start, end)
        twig = [(end + outward * x, y - GRIP, 0) for x, y in ((0, 0), (0.08, 0), (0.1, 0.03))]
        tip = (end + outward * 0.17, 0.07, 0)
        _limb(mesh, [*twig, tip], GRIP, 0.006)
        _sprig(mesh, tip, 3)


def _tree(mesh: Mesh) -> None:
    with mesh.at((TRUNK.x, 0, TRUNK.z)):
        soil = plants.pot(mesh, 0.26, BLUE)
        _limb(mesh, [(0, soil, 0), (-0.12, 0.7, 0), (0.08, 1.0, 0), (0, 1.6, 0)], 0.085, 0.045)
        for top in ((-0.12, 2.3, -0.05), (0.35, 2.15, -0.35)):
            _limb(mesh, [(0, 1.5, 0), (0.02, 1.9, 0), (top[0] / 2, 2, 0), top], 0.042, 0.01)
            for shift in ((0, 0, 0), (0.1, -0.08, 0.05), (-0.09, -0.05, 0), (0.02, 0.1, -0.05)):
                _sprig(mesh, Vector(top) + Vector(shift), 8)
        with mesh.at((0.1, soil, 0.12)):
            tropical.bromeliad(mesh, 0.2, PINK)
    fork = Vector((TRUNK.x, 1.5, TRUNK.z))
    tip = TOY_HOOK + Vector((0.14, 0.06, 0.1))
    _limb(mesh, [fork, fork + Vector((0.05, 0.45, 0)), TOY_HOOK, tip], 0.036, 0.01)
    _sprig(mesh, tip, 5)
    _branch_to(mesh, BOUGH, -0.5, 0.3)
    _branch_to(mesh, ROOST, 0.3, -0.16)


def _thatch(mesh: Mesh) -> None:
    """A straw parasol over the sleeping perch."""
    peak = ROOST.point(0, 0.86, -0.03)
    hang(mesh, peak)
    with mesh.at(peak):
        lathe(mesh, [(0.33, -0.23), (0.01, -0.02)], shade(STRAW, 0.6), 12)
        for tier, reach in enumerate((0.18, 0.29, 0.4)):
            for yaw in spread(0, 360, 22):
                tip = reach * random.uniform(0.92, 1.06)
                y, half = -0.62 * tip - 0.012 * tier, tip * 0.16
                tuft = [(0, 0.02 - 0.012 * tier, 0), (-half, y, tip), (half, y, tip)]
                with mesh.at((0, 0, 0), yaw), mesh.finish("thin"):
                    polygon(mesh, tuft, vary(STRAW, 0.25))
        ball(mesh, (0, 0.02, 0), (0.03, 0.04, 0.03), RED)
    with mesh.at(LANTERN, scale=0.5):
        props.lantern(mesh)


def _bowl_places() -> dict[str, float]:
    return dict(zip(BOWLS, spread(-0.4, 0.4, len(BOWLS))))


def _feeder(mesh: Mesh) -> None:
    height = FEEDER.at[1]
    _rail(mesh, -0.47, 0.47)
    box(mesh, (0, -0.11, REACH - 0.01), (0.9, 0.03, 0.24), PINE)
    for x in (-0.42, 0.42):
        _limb(mesh, [(x, -height, -0.1), (x, -0.4, 0), (x, -0.2, 0), (x, -0.02, 0)], 0.026, 0.018)
        tube(mesh, [(x, -height, 0.38), (x, -0.12, 0.3)], 0.02, BARK, 6)
        tube(mesh, [(x, -0.14, -0.02), (x, -0.14, 0.35)], 0.016, BARK, 6)
    for name, x in _bowl_places().items():
        with mesh.at((x, -0.095, REACH)):
            glaze = [(0.055, 0), (0.087, 0.025), (0.097, 0.056), (0.08, 0.028), (0.05, 0.01)]
            lathe(mesh, glaze, BOWLS[name], 14)
            lining = [(0.098, 0.054), (0.092, 0.063), (0.08, 0.04), (0.055, 0.022), (0.002, 0.02)]
            rows = [[(a, y, -b) for a, b in arc((0, 0), r, 0, 1, 14)] for r, y in lining]
            skin(mesh, rows, CREAM, closed=False)


def _stand(mesh: Mesh) -> None:
    """A brass T on a circus drum."""
    _rail(mesh, -0.2, 0.2)
    for x in (-0.21, 0.21):
        ball(mesh, (x, -GRIP, 0), (0.032,) * 3, BRASS)
    with mesh.at((0, -STAND.at[1], 0)):
        top = STAND.at[1] - 0.025
        stem = [(0.07, 0.16), (0.02, 0.22), (0.013, 0.4), (0.028, 0.43), (0.013, 0.46)]
        lathe(mesh, [*stem, (0.012, top - 0.05), (0.022, top)], BRASS, 8)
        lathe(mesh, [(0.25, 0), (0.255, 0.025), (0.23, 0.03)], YELLOW, 16)
        lathe(mesh, [(0.235, 0.02), (0.205, 0.15)], CREAM, 16)
        lathe(mesh, [(0.2, 0.14), (0.225, 0.145), (0.22, 0.17), (0.2, 0.172)], RED, 16)
        for yaw in spread(0, 360, 12):
            with mesh.at((0, 0, 0), yaw):
                polygon(mesh, [(-0.053, 0.145, 0.207), (0, 0.03, 0.24), (0.053, 0.145, 0.207)], RED)


def _swing_bar(mesh: Mesh) -> None:
    with mesh.at(SWING.point(0, GRIP), SWING.yaw):
        _rail(mesh, -0.34, 0.34)
    for x in (-0.3, 0.3):
        hang(mesh, SWING.point(x))


def build_swing_cords(mesh: Mesh) -> None:
    """A metre long, for the client to scale."""
    for x in (-0.22, 0.22):
        tube(mesh, [(x, 0, 0), (x, -1, 0)], 0.007, HESSIAN)


def build_swing_seat(mesh: Mesh) -> None:
    _rail(mesh, -0.27, 0.27)
    for x in (-0.22, 0.22):
        for index, colour in enumerate((RED, YELLOW, TEAL, CREAM)):
            ball(mesh, (x, 0.025 + index * 0.045, 0), (0.024,) * 3, colour)


def build_perches(mesh: Mesh) -> None:
    for build in (_tree, _thatch, _swing_bar):
        build(mesh)
    for perch, build in ((FEEDER, _feeder), (STAND, _stand)):
        with mesh.at(perch.at, perch.yaw):
            build(mesh)


def mark_spots() -> None:
    """The bird sidles between spots of one rail, and flies between any others."""
    spots = [("home", BOUGH, 0.0), ("aside", BOUGH, 0.13), ("toy", BOUGH, -0.38)]
    spots += [("roost", ROOST, 0), ("stand", STAND, 0)]
    spots += [(name, FEEDER, x) for name, x in _bowl_places().items()]
    rails = [BOUGH, ROOST, STAND, FEEDER]
    for name, perch, x in spots:
        marker(f"spot_{name}", perch.point(x), perch.yaw, rail=rails.index(perch))
    for name, x in _bowl_places().items():
        marker(f"bowl_{name}", FEEDER.point(x, -0.072, REACH))
    marker("swing", SWING.at, SWING.yaw)
