"""The thatched cottage. Its origin is the middle of its floor."""

import random
from math import copysign, cos, exp, sin, tau

from gardening.ground import stone
from gardening.growth import FRESH_GREEN, curve, flower_head, oval_leaf
from kit.mesh import Mesh, Point
from kit.palette import BRASS, BRICK, CREAM, DARK_LEAF, OAK, PINK, RED, STRAW, TEAL, TERRACOTTA
from kit.palette import WALNUT, WHITE, YELLOW, Colour, mix, rgb, shade, vary
from kit.carpentry import brick_pier
from kit.shapes import arc, ball, box, lathe, polygon, skin, slab, spread, tube

WIDTH, DEPTH, EAVES, RIDGE = 0.72, 0.46, 0.33, 0.63
CHIMNEY_TOP = (0.22, 0.74, -0.02)
PORCH_LANTERN = (0.125, 0.25, DEPTH / 2 + 0.045)
WINDOWS = [(x, 0.175, DEPTH / 2) for x in (-0.225, 0.235)]
OLD_STRAW = rgb(0xC99A52)
LIMEWASH = rgb(0xFFF8E0)
STRAWS_AROUND = 150


def _rounded(turn: float, half_width: float, half_depth: float) -> tuple[float, float]:
    """A point on an outline between an oval and an oblong."""
    x, z = sin(tau * turn), cos(tau * turn)
    return half_width * copysign(abs(x) ** 0.5, x), half_depth * copysign(abs(z) ** 0.5, z)


def _roof_point(turn: float, climb: float, proud: float) -> Point:
    """The climb runs from 0 at the eaves to 1. The eaves lift like an eyebrow over the door."""
    narrowing = max(climb, 0) ** 1.3
    half_width = WIDTH / 2 + 0.085 - 0.22 * narrowing + proud
    x, z = _rounded(turn, half_width, max((DEPTH / 2 + 0.09) * (1 - narrowing) + proud, 0.002))
    eyebrow = 0.07 * exp(-((x / 0.12) ** 2)) * (1 - climb) ** 2 * (z > 0)
    return (x, EAVES - 0.035 + (RIDGE - EAVES + 0.035) * climb + eyebrow, z)


def _course(mesh: Mesh, low: float, high: float, colour: Colour, scallop: float = 0) -> None:
    """A layer of straw with a thick, ragged hem."""
    # Packed more closely where the outline is flat, so that straws are evenly spaced.
    turns = [t - 0.03 * sin(4 * tau * t) for t in spread(0, 1, STRAWS_AROUND)]
    hems = [
        low + random.uniform(-0.012, 0.012) - scallop * abs(sin(n * tau / 15))
        for n in range(STRAWS_AROUND)
    ]
    tints = [vary(colour, 0.17) for _ in turns]
    rows, colours = [], []
    for share, proud, light in [(0, -0.03, 0.5), (0, 0.012, 0.8), (0.2, 0.02, 1.08), (1, 0, 0.9)]:
        rows.append(
            [_roof_point(t, hem + (high - hem) * share, proud) for t, hem in zip(turns, hems)]
        )
        colours += [shade(tint, light) for tint in tints]
    skin(mesh, rows, colours)


def _thatch(mesh: Mesh) -> None:
    for low, high in [(0, 0.36), (0.3, 0.62), (0.56, 0.86)]:
        _course(mesh, low, high, mix(STRAW, OLD_STRAW, 0.3))
    _course(mesh, 0.86, 1.02, OLD_STRAW, scallop=0.07)
    x, top, z = CHIMNEY_TOP
    with mesh.at((x, top - 0.28, z), scale=0.22):
        brick_pier(mesh, 0.45, 1, 0.45, BRICK)
        box(mesh, (0, 1.03, 0), (0.56, 0.08, 0.56), CREAM)
        lathe(mesh, [(0.13, 1.05), (0.1, 1.22), (0.13, 1.24), (0.12, 1.3)], TERRACOTTA, 10)


def _door(mesh: Mesh) -> None:
    half, spring = 0.08, 0.17
    for x in spread(-half, half, 5):
        left, right = x - half / 5 + 0.001, x + half / 5 - 0.001
        tops = [(a, spring + (half**2 - a**2) ** 0.5) for a in (right, x, left)]
        with mesh.at((0, 0, 0.012)):
            slab(mesh, [(left, 0), (right, 0), *tops], 0.012, vary(TEAL))
    frame = [(half, 0.0), *arc((0, spring), half, 0, 0.5), (-half, 0.0)]
    tube(mesh, [(x * 1.08, y * 1.02, 0.008) for x, y in frame], 0.012, WALNUT, 6)
    ball(mesh, (0.05, 0.11, 0.02), (0.009,) * 3, BRASS)
    porthole = [(x, y, 0.015) for x, y in arc((0, 0.185), 0.024, 0, 1, 12)]
    tube(mesh, porthole, 0.005, CREAM)
    with mesh.finish("window"):
        polygon(mesh, porthole[:-1], WHITE)


def _blooms(mesh: Mesh, at: Point, bloom: Colour | None) -> None:
    """A sprig of leaves against a wall."""
    for _ in range(3):
        with mesh.at(at, random.uniform(-100, 100), random.uniform(-40, 60)):
            oval_leaf(mesh, 0.034, mix(DARK_LEAF, FRESH_GREEN, random.random()))
    if bloom:
        with mesh.at((at[0], at[1] + 0.008, at[2] + 0.026), random.uniform(-30, 30), 65):
            flower_head(mesh, 0.017, 5, vary(bloom), YELLOW)


def _window(mesh: Mesh) -> None:
    with mesh.finish("window"):
        corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
        polygon(mesh, [(0.048 * x, 0.052 * y, 0.004) for x, y in corners], WHITE)
    for offset, thickness in [(-1, 0.012), (0, 0.006), (1, 0.012)]:
        box(mesh, (0.05 * offset, 0, 0.006), (thickness, 0.115, 0.012), WALNUT)
        box(mesh, (0, 0.053 * offset, 0.006), (0.11, thickness, 0.012), WALNUT)
    for side in (-1, 1):
        box(mesh, (side * 0.076, 0, 0.006), (0.036, 0.11, 0.008), vary(TEAL))
    box(mesh, (0, -0.08, 0.02), (0.14, 0.032, 0.04), OAK)
    for index, x in enumerate(spread(-0.065, 0.065, 5)):
        _blooms(mesh, (x, -0.062, 0.022), (RED, WHITE)[index % 2])


def _wall(mesh: Mesh, length: float) -> None:
    """Timbers and footings, on a wall that faces +Z."""
    box(mesh, (-length / 2, EAVES / 2, 0), (0.028, EAVES, 0.028), WALNUT)
    for x in spread(-length / 2, length / 2, round(length / 0.055)):
        with mesh.at((x, 0.012, 0)):
            if length < WIDTH or abs(x) > 0.1:
                stone(mesh, random.uniform(0.028, 0.035), 0.9)


def build_cottage(mesh: Mesh) -> None:
    for side, (along, out) in enumerate([(WIDTH, DEPTH), (DEPTH, WIDTH)] * 2):
        with mesh.at((0, 0, 0), 90 * side), mesh.at((0, 0, out / 2)):
            columns = [along * (n / 10 - 0.5) for n in range(11)]
            # Higher in the middle, under the eyebrow.
            tops = [EAVES + 0.05 * (abs(x) < 0.2) for x in columns]
            plaster = [[(x, top * n / 7, 0.0) for x, top in zip(columns, tops)] for n in range(8)]
            skin(mesh, plaster, LIMEWASH, closed=False)
            _wall(mesh, along)
            if side % 2:
                with mesh.at((0, 0.175, 0)):
                    _window(mesh)
    with mesh.at((0, 0, DEPTH / 2)):
        _door(mesh)
        rose = curve(
            [(-0.37, 0, 0.03), (-0.33, 0.2, 0.03), (-0.44, 0.3, 0.13), (-0.2, 0.36, 0.1)], 22
        )
        tube(mesh, rose, 0.004, WALNUT, 4)
        for index, (x, y, z) in enumerate(rose):
            _blooms(mesh, (x + random.uniform(-0.02, 0.02), y, z), PINK if index % 2 else None)
    for at in WINDOWS:
        with mesh.at(at):
            _window(mesh)
    _thatch(mesh)
