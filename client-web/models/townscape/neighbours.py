"""What stands on a neighbour's roof: a plainer twin of the player's loft, and things beside it."""

import random
from dataclasses import replace

from kit.mesh import Mesh
from kit.palette import BRICK, CREAM, DARK_LEAF, IRON, LEAF, OAK, PINE, PINK, RED, SOIL, STONE
from kit.palette import TERRACOTTA, VERDIGRIS, WALNUT, WHITE, YELLOW, mix, vary
from kit.shapes import arc, block, lathe, polygon, slab, spread, tube
from scenery.loft import BOARD_DEPTH, BOX_MIDDLES, DEPTH, EAVES, FLOOR, PRIMER, RIDGE, RISE, STOREY
from scenery.loft import WIDTH

from .facades import House, arch, decal, disc
from .roofs import pitched
from .trees import clump

# Deeper than the player's, since it is seen from above.
BACK = 1.6 * DEPTH


def build_woodwork(mesh: Mesh) -> None:
    """The boards that take the keeper's paint."""
    half = WIDTH / 32
    for x in spread(-WIDTH / 2, WIDTH / 2, 16):
        left, right = x - half, x + half
        tops = [(edge, RIDGE - RISE * abs(edge) / (WIDTH / 2)) for edge in (right, left)]
        slab(mesh, [(left, FLOOR - 0.1), (right, FLOOR - 0.1), *tops], BACK, vary(PRIMER))
    block(mesh, (0, FLOOR - 0.16, BOARD_DEPTH), (WIDTH + 0.3, 0.12, 0.03), PRIMER)


def _front(mesh: Mesh) -> None:
    for y in (FLOOR, FLOOR + STOREY):
        for x in BOX_MIDDLES:
            shadow = mix(SOIL, OAK, random.uniform(0.1, 0.35))
            decal(mesh, arch(0.46, y, y + STOREY - 0.14, x), shadow)
    for y in (FLOOR + STOREY, EAVES):
        block(mesh, (0, y - 0.07, 0.06), (WIDTH + 0.14, 0.07, 0.2), CREAM)
    decal(mesh, disc(0.22, EAVES + 0.42), CREAM)
    with mesh.finish("window"):
        decal(mesh, disc(0.16, EAVES + 0.42), SOIL, layer=2)


def build_loft(mesh: Mesh, house: House) -> None:
    """All but its woodwork. Its origin and its landing board are where the player's are."""
    _front(mesh)
    for x in (-WIDTH / 2, WIDTH / 2):
        for z in (0, -BACK):
            block(mesh, (x, 0, z), (0.12, EAVES, 0.12), CREAM)
        block(mesh, (x, 0, BOARD_DEPTH - 0.1), (0.08, FLOOR - 0.05, 0.08), OAK)
    for z in spread(0, BOARD_DEPTH, 4):
        block(mesh, (0, FLOOR - 0.05, z), (WIDTH + 0.3, 0.05, 0.165), vary(PINE))
    with mesh.at((0, EAVES + 0.02, -BACK / 2), yaw=90):
        # Its own gables are hidden within the woodwork.
        pitched(mesh, replace(house, width=BACK - 0.2, depth=WIDTH), RISE + 0.1, verge=0.35)
    with mesh.at((0, RIDGE, -BACK / 2)):
        block(mesh, (0, 0, 0), (0.28, 0.42, 0.28), CREAM)
        lathe(mesh, [(0.26, 0.42), (0.1, 0.56), (0.01, 0.74)], VERDIGRIS, 6)


def flower_pots(mesh: Mesh, x: float, z: float) -> None:
    """On the front corners of a parapet."""
    for side in (-1, 1):
        with mesh.at((side * (x - 0.08), 0.55, z - 0.08)):
            lathe(mesh, [(0.12, 0), (0.19, 0.26)], TERRACOTTA, 7)
            clump(mesh, (0, 0.4, 0), (0.28, 0.22, 0.28), random.choice([RED, PINK, LEAF]), 6)


def parasol(mesh: Mesh) -> None:
    tube(mesh, [(0, 0, 0), (0, 1.9, 0)], 0.035, CREAM, 4)
    lathe(mesh, [(0.05, 0.6), (0.45, 0.62), (0.45, 0.67)], OAK, 8)
    stripe = random.choice([RED, YELLOW])
    rim = arc((0, 0), 1, 0, 1, 10)
    for index, ((a, b), (c, d)) in enumerate(zip(rim, rim[1:])):
        gore = [(c, 1.7, d), (a, 1.7, b), (0, 2.15, 0)]
        for face in gore, gore[::-1]:
            polygon(mesh, face, stripe if index % 2 else WHITE)


def water_tower(mesh: Mesh) -> None:
    for x, z in arc((0, 0), 0.5, 0.125, 0.875, 3):
        tube(mesh, [(x, 0, z), (x * 0.8, 1.1, z * 0.8)], 0.05, WALNUT, 4)
    lathe(mesh, [(0.58, 1.05), (0.55, 2.1)], OAK, 10)
    for y in (1.25, 1.8):
        lathe(mesh, [(0.6, y), (0.6, y + 0.06)], IRON, 10)
    lathe(mesh, [(0.66, 2.1), (0.02, 2.55)], VERDIGRIS, 10)


def pergola(mesh: Mesh) -> None:
    for x in (-0.55, 0.55):
        for z in (-0.8, 0.8):
            tube(mesh, [(x, 0, z), (x, 1.8, z)], 0.06, OAK, 4)
            vine = random.choice([LEAF, DARK_LEAF])
            clump(mesh, (x * 0.7, 1.9, z * 0.7), (0.7, 0.32, 0.8), vine, 7)
    block(mesh, (0.2, 0, 0), (0.4, 0.4, 1.2), WALNUT, 0.6)


def chimneys(mesh: Mesh) -> None:
    block(mesh, (0, 0, 0), (1.1, 1.5, 0.6), BRICK, 0.6)
    block(mesh, (0, 1.5, 0), (1.3, 0.12, 0.8), STONE)
    for x in spread(-0.55, 0.55, 3):
        tube(mesh, [(x, 1.6, 0), (x, 2.1, 0)], 0.12, TERRACOTTA, 6)
