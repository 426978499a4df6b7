"""Town houses and towers, each standing on its origin. They are shaded flat."""

import random

from kit.mesh import Mesh
from kit.palette import BRASS, BRICK, CREAM, GLASS, IRON, LEAF, PINK, PLASTER, RED, STONE, TEAL
from kit.palette import TERRACOTTA, VERDIGRIS, WHITE, Colour, mix, shade, vary
from kit.shapes import Outline, arc, ball, block, lathe, polygon, skin, spread, tube

STOREY = 2.3
# Walls reach this far below the origin, to meet sloping ground.
FOOTING = 3


def _panel(mesh: Mesh, x: float, y: float, width: float, height: float, colour: Colour) -> None:
    left, right = x - width / 2, x + width / 2
    corners = [(left, y), (right, y), (right, y + height), (left, y + height)]
    _decal(mesh, corners, colour)


def _decal(mesh: Mesh, outline: Outline, colour: Colour) -> None:
    polygon(mesh, [(x, y, 0.04) for x, y in outline], colour)


def _window(mesh: Mesh, shutters: Colour | None) -> None:
    """Half of all windows light up at dusk. One with no shutters is a bare pane."""
    lit = random.random() < 0.5
    with mesh.at((0, 0, 0.04)), mesh.finish("window" if lit else "matte"):
        _panel(mesh, 0, 0, 0.62, 1.05, WHITE if lit else GLASS)
    if shutters is None:
        return
    _panel(mesh, 0, -0.12, 0.82, 1.28, CREAM)
    with mesh.at((0, 0, 0.07)):
        _panel(mesh, 0, 0, 0.05, 1.05, CREAM)
        _panel(mesh, 0, 0.62, 0.62, 0.05, CREAM)
        for x in (-0.55, 0.55):
            _panel(mesh, x, -0.02, 0.33, 1.1, vary(shutters))
    if random.random() < 0.12:
        block(mesh, (0, -0.25, 0.15), (0.8, 0.2, 0.26), TERRACOTTA)
        for x, colour in zip(spread(-0.42, 0.42, 3), (LEAF, random.choice([RED, PINK]), LEAF)):
            ball(mesh, (x, 0.02, 0.18), (0.2, 0.15, 0.17), colour, 5)


def walls(
    mesh: Mesh, width: float, depth: float, storeys: int, colour: Colour, shutters: Colour | None
) -> float:
    """Returns their height. The ground floor is hidden in the street, and has no windows."""
    height = storeys * STOREY
    block(mesh, (0, -FOOTING, 0), (width, height + FOOTING, depth), colour, foot=0.3)
    for side, (across, out) in enumerate([(width, depth), (depth, width)] * 2):
        with mesh.at((0, 0, 0), yaw=90 * side):
            for storey in range(max(storeys - (3 if shutters else 1), 1), storeys):
                for x in spread(-across / 2, across / 2, int(across / 2.2)):
                    with mesh.at((x, storey * STOREY + 0.6, out / 2)):
                        _window(mesh, shutters)
    return height


def pitched_roof(
    mesh: Mesh, width: float, depth: float, hip: float, wall: Colour, tiles: Colour
) -> float:
    """A roof with its ridge along X, which stops short by the hip. Returns its rise."""
    x, z, rise = width / 2 + 0.35, depth / 2 + 0.4, depth * 0.36
    ridge = x - hip
    for yaw in (0, 180):
        with mesh.at((0, 0, 0), yaw):
            eaves = [(-x, -0.15, z), (x, -0.15, z)]
            colours = [shade(tiles, 0.85)] * 2 + [tiles] * 2
            with mesh.finish("tiles"):
                polygon(mesh, [*eaves, (ridge, rise, 0), (-ridge, rise, 0)], colours)
                if hip:
                    polygon(mesh, [eaves[1], (x, -0.15, -z), (ridge, rise, 0)], colours[:3])
            edge = eaves if hip else [(-x, rise, 0), *eaves, (x, rise, 0)]
            fascia = [[(a, y - 0.2, b) for a, y, b in edge], edge]
            skin(mesh, fascia, mix(tiles, CREAM, 0.5), closed=False)
            if not hip:
                gable = [(0, depth / 2), (0, -depth / 2), (rise - 0.05, 0)]
                polygon(mesh, [(width / 2, y, b) for y, b in gable], wall)
    tube(mesh, [(-ridge, rise, 0), (ridge + 0.01, rise, 0)], 0.14, mix(tiles, CREAM, 0.2), 4)
    return rise


def house(mesh: Mesh, storeys: int, wall: Colour, tiles: Colour, shutters: Colour | None) -> None:
    """One with shutters is for the near streets, and has the finer details too."""
    width, depth = random.uniform(5.6, 7), random.uniform(4.6, 5.4)
    with mesh.at((0, walls(mesh, width, depth, storeys, wall, shutters), 0)):
        hip = random.choice([0, 0, 2.2])
        rise = pitched_roof(mesh, width, depth, hip, wall, tiles)
        with mesh.at((random.choice([-1.4, 1.4]), 0, -0.7)):
            block(mesh, (0, 0.5, 0), (0.8, rise + 0.1, 0.55), random.choice([wall, BRICK]), 0.6)
            if shutters:
                block(mesh, (0, rise + 0.6, 0), (1, 0.12, 0.75), STONE)
                for x in (-0.2, 0.2):
                    tube(mesh, [(x, rise + 0.7, 0), (x, rise + 1.1, 0)], 0.11, TERRACOTTA)
        if shutters and not hip:
            with mesh.at((random.uniform(-1, 1), 0.3, depth / 2 - 1.1)):
                _dormer(mesh, wall, tiles)


def _dormer(mesh: Mesh, wall: Colour, tiles: Colour) -> None:
    block(mesh, (0, 0, 0), (1.1, 1.05, 1.5), wall, foot=0.7)
    with mesh.at((0, 0.28, 0.73), scale=0.68):
        _window(mesh, None)
    with mesh.at((0, 1.05, 0), yaw=90, scale=0.45):
        pitched_roof(mesh, 3.3, 2.45, 0, wall, tiles)


def _belfry(mesh: Mesh, width: float) -> None:
    block(mesh, (0, 0, 0), (width + 0.6, 0.4, width + 0.6), CREAM)
    block(mesh, (0, 0, 0), (width, 3.4, width), STONE, foot=0.75)
    block(mesh, (0, 3.4, 0), (width + 0.8, 0.4, width + 0.8), CREAM)
    for side in range(4):
        with mesh.at((0, 0, 0), yaw=90 * side):
            for x in (-width / 4.5, width / 4.5):
                with mesh.at((x, 0.8, width / 2)):
                    _decal(mesh, [(-0.45, 0), (0.45, 0), *arc((0, 1.5), 0.45, 0, 0.5, 5)], IRON)


def clock_tower(mesh: Mesh, height: float, spire: Colour) -> None:
    block(mesh, (0, -FOOTING, 0), (4, height + FOOTING, 4), PLASTER, foot=0.5)
    for side in range(4):
        with mesh.at((0, 0, 0), yaw=90 * side), mesh.at((0, height - 2, 2)):
            _decal(mesh, arc((0, 0), 1.35, 0, 1, 14)[:-1], TEAL)
            _panel(mesh, 0, -5, 0.5, 1.6, GLASS)
            with mesh.at((0, 0, 0.06)):
                _decal(mesh, arc((0, 0), 1.1, 0, 1, 14)[:-1], WHITE)
            for roll, length in ((50, 0.7), (-60, 0.95)):
                with mesh.at((0, 0, 0.12), roll=roll):
                    _panel(mesh, 0, 0, 0.16, length, IRON)
    with mesh.at((0, height, 0)):
        _belfry(mesh, 3.7)
        lathe(mesh, [(3.1, 3.8), (1.7, 5.2), (0.05, 10)], spire, 4)
        ball(mesh, (0, 10.1, 0), (0.3,) * 3, BRASS, 5)


def domed_church(mesh: Mesh) -> None:
    with mesh.at((0, walls(mesh, 19, 9, 5, CREAM, STONE), 0)):
        pitched_roof(mesh, 19, 9, 0, CREAM, TERRACOTTA)
        lathe(mesh, [(4, 0), (4, 6), (4.4, 6.1), (4.4, 6.5)], CREAM, 12)
        for side in range(12):
            with mesh.at((0, 0, 0), yaw=30 * side), mesh.at((0, 3.6, 3.87), scale=1.5):
                _window(mesh, None)
        lathe(mesh, [(x, 6.5 + y * 1.2) for x, y in arc((0, 0), 4.1, 0, 0.22, 5)], VERDIGRIS, 12)
        lathe(mesh, [(0.8, 11), (0.8, 12.8)], CREAM, 6)
        lathe(mesh, [(1.1, 12.8), (0.3, 13.7), (0.03, 15)], VERDIGRIS, 6)


def round_tower(mesh: Mesh, height: float) -> None:
    lathe(mesh, [(2.7, -FOOTING), (2.3, height - 2), (2.8, height - 1.4), (2.8, height)], STONE, 10)
    lathe(mesh, [(3.4, height), (1.5, height + 2.2), (0.05, height + 5.5)], TERRACOTTA, 10)
    for side in range(5):
        with mesh.at((0, 0, 0), yaw=72 * side), mesh.at((0, height - 1.25, 2.66)):
            _window(mesh, None)
