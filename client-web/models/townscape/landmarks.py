"""The buildings that make the skyline, each standing on its origin and facing +Z."""

from dataclasses import replace
from math import cos, radians, sin

from kit.mesh import Mesh
from kit.palette import BRASS, CREAM, GLASS, IRON, PLASTER, RED, STONE, TEAL, TERRACOTTA, VERDIGRIS
from kit.palette import WALNUT, WHITE, Colour, mix, shade
from kit.shapes import arc, ball, block, lathe, skin, slab, spread, tube

from .facades import FOOTING, SHADOW, House, arch, band, decal, disc, each_side, oblong, pane, walls
from .roofs import SLATE, pitched

HALL = House(17, 8, 0, PLASTER, TERRACOTTA, TEAL, near=False)
OPENING = shade(SHADOW, 0.6)


def _dome(mesh: Mesh, radius: float) -> None:
    """Ribbed copper on a drum of windows, with a lantern."""
    with mesh.at((0, 0, 0), scale=radius):
        lathe(mesh, [(1, -1), (1, 0.95), (1.12, 1), (1.12, 1.1)], CREAM, 12)
        curve = [(x, 1.1 + y * 1.2) for x, y in arc((0, 0), 1.02, 0, 0.22, 5)]
        lathe(mesh, curve, VERDIGRIS, 12)
        for yaw in range(0, 360, 30):
            with mesh.at((0, 0, 0), yaw), mesh.at((0, 0, 0.9)):
                pane(mesh, arch(0.24, 0.2, 0.8))
            with mesh.at((0, 0, 0), yaw + 15):
                tube(mesh, [(0, y, z) for z, y in curve], 0.035, mix(VERDIGRIS, CREAM, 0.6), 3)
        lathe(mesh, [(0.2, 2.25), (0.2, 2.7)], CREAM, 6)
        lathe(mesh, [(0.29, 2.7), (0.08, 2.92), (0.01, 3.3)], BRASS, 6)


def _shaft(mesh: Mesh, width: float, height: float, colour: Colour) -> float:
    """A square tower with a belfry on it. Returns the height of the whole."""
    walls(mesh, width, width, height, colour)
    band(mesh, width + 0.2, width + 0.2, height, 0.35)
    block(mesh, (0, height, 0), (width - 0.3, width, width - 0.3), CREAM, foot=0.75)
    band(mesh, width + 0.2, width + 0.2, height + width, 0.35)
    for _ in each_side(mesh, width, width):
        for side in (-1, 1):
            decal(mesh, oblong(0.4, 0, height, side * (width / 2 - 0.2)), CREAM)
            with mesh.at((side * width / 5, height, -0.15)):
                decal(mesh, arch(width / 4, 0.7, width * 0.85), OPENING)
        for y in spread(0, height - 4, 3):
            pane(mesh, arch(0.45, y, y + 1.3))
    return height + width + 0.35


def cathedral(mesh: Mesh) -> None:
    for hall, yaw in (HALL, 0), (replace(HALL, width=16), 90):
        with mesh.at((0, 0, 0), yaw):
            walls(mesh, hall.width, hall.depth, 9, hall.wall)
            for across in each_side(mesh, hall.width, hall.depth):
                for x in spread(-across / 2, across / 2, int(across / 2.1)):
                    pane(mesh, arch(0.8, 4.2, 7.4, x))
            with mesh.at((0, 9, 0)):
                pitched(mesh, hall, 2.4)
    with mesh.at((0, 11.8, 0)):
        _dome(mesh, 3.9)
    with mesh.at((0, 0, 8.6)):
        slab(
            mesh, [(-4.4, -FOOTING), (4.4, -FOOTING), (4.4, 10), (0, 12.6), (-4.4, 10)], 0.6, CREAM
        )
        decal(mesh, disc(1.75, 8.2), shade(STONE, 0.75))
        pane(mesh, disc(1.35, 8.2))
        for roll in range(0, 180, 45):
            with mesh.at((0, 8.2, 0), roll=roll):
                decal(mesh, oblong(0.14, -1.35, 1.35), CREAM, layer=3)
        for x, top in (-2.5, 4), (0, 5.2), (2.5, 4):
            decal(mesh, arch(top * 0.4, 0, top, x), OPENING)
    for x in (-5.6, 5.6):
        with mesh.at((x, 0, 7.6)), mesh.at((0, _shaft(mesh, 2.8, 11, PLASTER), 0)):
            onion = [(1.2, 0), (1.55, 0.8), (1.2, 1.7), (0.3, 2.5), (0.03, 4)]
            lathe(mesh, onion, VERDIGRIS, 8)


def clock_tower(mesh: Mesh, height: float) -> None:
    top = _shaft(mesh, 3.8, height, mix(TERRACOTTA, PLASTER, 0.3))
    for _ in each_side(mesh, 3.8, 3.8):
        with mesh.at((0, height - 2.1, 0)):
            decal(mesh, disc(1.4, 0), TEAL)
            decal(mesh, disc(1.15, 0), WHITE, layer=2)
            hours = [(roll, 0.85, 1.05) for roll in range(0, 360, 30)]
            for roll, start, end in [*hours, (50, -0.1, 0.6), (-60, -0.1, 0.85)]:
                with mesh.at((0, 0, 0), roll=roll):
                    decal(mesh, oblong(0.12, start, end), IRON, layer=3)
    with mesh.at((0, top, 0)):
        lathe(mesh, [(2.7, 0), (1.5, 1.2), (0.05, 6)], VERDIGRIS, 4)
        ball(mesh, (0, 6.1, 0), (0.28,) * 3, BRASS, 5)
        for across in each_side(mesh, 3.5, 3.5):
            with mesh.at((across / 2, 0, 0)):
                lathe(mesh, [(0.35, 0), (0.35, 0.7), (0.02, 1.7)], CREAM, 4)


def _round_tower(mesh: Mesh, radius: float, height: float, roof: Colour) -> None:
    wide = radius * 1.2
    body = [(wide, -FOOTING), (radius, height - 2), (wide, height - 1.4), (wide, height)]
    lathe(mesh, body, STONE, 10)
    spire = [(wide * 1.2, height), (radius * 0.6, height + radius), (0.04, height + radius * 2.6)]
    lathe(mesh, spire, roof, 10)
    with mesh.at((0, height + radius * 2.6, 0)):
        slab(mesh, [(0, 0), (1.7, 0.4), (0, 0.8)], 0.05, RED)
    for yaw in range(0, 360, 72):
        with mesh.at((0, height - 1.2, 0), yaw), mesh.at((0, 0, wide * 0.95)):
            pane(mesh, oblong(0.45, 0, 0.85))


def castle(mesh: Mesh) -> None:
    walls(mesh, 15, 10, 4.5, STONE)
    for across in each_side(mesh, 15, 10):
        for x in spread(-across / 2, across / 2, int(across / 1.5)):
            block(mesh, (x, 4.4, -0.2), (0.8, 0.8, 0.4), STONE)
        decal(mesh, arch(1.8, -1, 2.8), OPENING)
        with mesh.at((across / 2, 0, 0)):
            _round_tower(mesh, 1.5, 7, TERRACOTTA)
    keep = replace(HALL, width=9, depth=6, wall=CREAM)
    walls(mesh, keep.width, keep.depth, 9.5, keep.wall)
    for across in each_side(mesh, keep.width, keep.depth):
        for x in spread(-across / 2, across / 2, 4):
            pane(mesh, arch(0.7, 6.6, 8.2, x))
    with mesh.at((0, 9.5, 0)):
        pitched(mesh, keep, 3.2, hip=2)
    with mesh.at((-3.5, 0, -1)):
        _round_tower(mesh, 1.9, 14.5, SLATE)


def viaduct(mesh: Mesh, arches: int, span: float, height: float) -> None:
    """It runs along +X from the origin."""
    for index in range(arches):
        with mesh.at(((index + 0.5) * span, 0, 0)):
            radius = span * 0.38
            curve = arc((0, height - radius - 0.8), radius, 0.5, 0, 6)
            under = [(-span / 2, -2), (-radius, -2), *curve, (radius, -2), (span / 2, -2)]
            slab(mesh, [*under, (span / 2, height), (-span / 2, height)], 2, STONE)
            block(mesh, (0, height, -1), (span, 0.3, 2.4), CREAM)


def lighthouse(mesh: Mesh) -> None:
    lathe(mesh, [(2.6, -1), (2.3, 0.9)], STONE, 8)
    for ring in range(5):
        stripe = [(1.3 - 0.09 * step, 0.9 + 1.3 * step) for step in (ring, ring + 1)]
        lathe(mesh, stripe, RED if ring % 2 else WHITE, 10)
    lathe(mesh, [(0.9, 7.2), (1.3, 7.5), (1.3, 7.7)], IRON, 10)
    with mesh.finish("window"):
        lathe(mesh, [(0.65, 7.7), (0.65, 8.7)], GLASS, 6)
    lathe(mesh, [(0.95, 8.7), (0.03, 9.6)], RED, 10)


def windmill(mesh: Mesh) -> None:
    lathe(mesh, [(2.8, -FOOTING), (1.7, 7)], WHITE, 8)
    lathe(mesh, [(2, 7), (1.4, 8.3), (0.05, 9.2)], WALNUT, 8)
    for roll in range(25, 385, 90):
        with mesh.at((0, 7.3, 2.5), roll=roll):
            decal(mesh, oblong(0.25, 0, 6.2), WALNUT, layer=3)
            decal(mesh, oblong(1.4, 1.3, 6.1, 0.75), CREAM)


def boat(mesh: Mesh, hull: Colour, sail: Colour) -> None:
    """It heads along +X."""
    plan = [(2.3 * cos(radians(turn)), -0.75 * sin(radians(turn))) for turn in range(0, 360, 45)]
    rows = [[(x * flare, y, z * flare) for x, z in plan] for flare, y in ((0.75, 0), (1, 0.6))]
    skin(mesh, rows, hull)
    tube(mesh, [(0.3, 0.5, 0), (0.3, 5.6, 0)], 0.05, WALNUT, 3)
    slab(mesh, [(-2.1, 1), (0.2, 0.95), (0.2, 5.5), (-1.2, 3.4)], 0.05, sail)
    slab(mesh, [(0.45, 0.9), (2.2, 0.8), (0.45, 4.7)], 0.05, WHITE)
