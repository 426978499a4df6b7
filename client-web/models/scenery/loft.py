"""The timber loft: two rows of box perches behind a landing board, under a shingled gable."""

from math import atan2, degrees, hypot

from kit.carpentry import arch, boards, scallops, shingles
from kit.mesh import Mesh
from kit.palette import BRASS, CREAM, OAK, PINE, PINK, SOIL, TERRACOTTA
from kit.palette import VERDIGRIS, WALNUT, WHITE, mix, shade, vary
from kit.plants import climber
from kit.props import lantern
from kit.shapes import arc, ball, beam, box, lathe, polygon, slab, spread, tube

# The origin is on the ground, below the middle of the open front.
WIDTH, DEPTH = 3.2, 0.75
FLOOR, STOREY = 0.5, 0.7
EAVES = FLOOR + 2 * STOREY
RISE = 0.92
RIDGE = EAVES + RISE
BOX_MIDDLES = spread(-WIDTH / 2, WIDTH / 2, 5)
BOARD_DEPTH = 0.72
VANE = (0, RIDGE + 0.48, -0.1)
# The client tints the "paint" finish, so what has it is nearly white here.
PRIMER = shade(WHITE, 0.88)


def _frame(mesh: Mesh) -> None:
    for side in (-1, 1):
        x = side * WIDTH / 2
        for z in (0, -DEPTH):
            box(mesh, (x, EAVES / 2, z), (0.11, EAVES, 0.11), vary(CREAM, 0.04))
        with mesh.at((x, FLOOR - 0.1, -DEPTH / 2), yaw=90), mesh.finish("paint"):
            boards(mesh, DEPTH, EAVES - FLOOR + 0.1, PRIMER)
    with mesh.at((0, FLOOR - 0.1, -DEPTH)):
        boards(mesh, WIDTH, EAVES - FLOOR + 0.1, PINE)


def _box_perches(mesh: Mesh) -> None:
    pitch = WIDTH / len(BOX_MIDDLES)
    for y in (FLOOR, FLOOR + STOREY, EAVES):
        box(mesh, (0, y - 0.02, -DEPTH / 2), (WIDTH, 0.04, DEPTH), PINE)
        box(mesh, (0, y - 0.035, 0.06), (WIDTH + 0.14, 0.07, 0.2), vary(CREAM, 0.04))
    for x in BOX_MIDDLES[1:]:
        middle = FLOOR + STOREY
        box(mesh, (x - pitch / 2, middle, -DEPTH / 2), (0.03, 2 * STOREY, DEPTH), vary(PINE))
        with mesh.finish("paint"):
            box(mesh, (x - pitch / 2, middle, 0.02), (0.055, 2 * STOREY, 0.05), vary(PRIMER, 0.06))
    for row in range(2):
        for x in BOX_MIDDLES:
            y = FLOOR + row * STOREY
            with mesh.at((x, y + STOREY - 0.06, 0.03)), mesh.finish("paint"):
                arch(mesh, pitch, 0.31, 0.29, vary(PRIMER, 0.08))


def _landing_board(mesh: Mesh) -> None:
    for z in spread(0.16, BOARD_DEPTH, 4):
        box(mesh, (0, FLOOR - 0.022, z), (WIDTH + 0.3, 0.044, 0.135), vary(PINE, 0.16))
    for x in (-WIDTH / 2, 0, WIDTH / 2):
        box(mesh, (x, FLOOR - 0.08, 0.3), (0.06, 0.07, 0.8), vary(OAK))
        box(mesh, (x, FLOOR / 2 - 0.05, BOARD_DEPTH - 0.1), (0.07, FLOOR - 0.1, 0.07), vary(OAK))
    with mesh.at((-WIDTH / 2 - 0.15, FLOOR - 0.04, BOARD_DEPTH)), mesh.finish("paint"):
        scallops(mesh, WIDTH + 0.3, 26, PRIMER)


def _gable(mesh: Mesh) -> None:
    def top(x: float) -> float:
        return RIDGE - RISE * abs(x) / (WIDTH / 2) + 0.02

    half = WIDTH / 32
    for z, yaw in ((-0.12, 0), (-DEPTH, 180)):
        with mesh.at((0, 0, z), yaw), mesh.finish("paint"):
            for x in spread(-WIDTH / 2, WIDTH / 2, 16):
                left, right = x - half, x + half
                outline = [(left, EAVES), (right, EAVES), (right, top(right)), (left, top(left))]
                slab(mesh, outline, 0.03, vary(WHITE))
    with mesh.at((0, EAVES + 0.5, -0.1)):
        rim = [(x, y, 0) for x, y in arc((0, 0), 0.19, 0, 1, 18)]
        polygon(mesh, rim[:-1], SOIL)
        tube(mesh, rim, 0.03, CREAM, 6)
        box(mesh, (0, 0, 0), (0.38, 0.025, 0.025), CREAM)
        box(mesh, (0, 0, 0), (0.025, 0.38, 0.03), CREAM)


def _roof(mesh: Mesh) -> None:
    slope = degrees(atan2(RISE, WIDTH / 2))
    run = hypot(RISE, WIDTH / 2) + 0.34
    length = DEPTH + 0.36
    with mesh.at((0, RIDGE + 0.06, -DEPTH / 2)):
        for side in (-1, 1):
            with mesh.at((0, 0, 0), yaw=90 * side, pitch=slope):
                box(mesh, (0, -0.02, run / 2), (length, 0.04, run), OAK)
                shingles(mesh, length + 0.06, run, TERRACOTTA)
            with mesh.at((0, -0.05, length / 2), roll=-side * slope):
                beam(mesh, (0, 0, 0), (side * run, 0, 0), 0.04, 0.11, CREAM)
                with mesh.at((min(side * run, 0), -0.05, 0.01)):
                    scallops(mesh, run, 15, CREAM)
        tube(mesh, [(0, 0.02, -length / 2), (0, 0.02, length / 2 + 0.03)], 0.06, TERRACOTTA, 8)
        ball(mesh, (0, -0.07, length / 2 + 0.03), (0.08, 0.1, 0.04), CREAM)


def _cupola(mesh: Mesh) -> None:
    with mesh.at((0, RIDGE + 0.02, VANE[2]), scale=0.64):
        box(mesh, (0, 0.17, 0), (0.38, 0.46, 0.38), CREAM)
        for side in range(4):
            with mesh.at((0, 0, 0), yaw=90 * side):
                door = [(-0.09, 0.16), (0.09, 0.16), *arc((0, 0.26), 0.09, 0, 0.5, 6)]
                polygon(mesh, [(x, y, 0.194) for x, y in door], mix(SOIL, WALNUT, 0.3))
        cap = [(0.34, 0.39), (0.35, 0.41), (0.22, 0.49), (0.12, 0.6), (0.02, 0.76)]
        lathe(mesh, cap, VERDIGRIS, 8)
        ball(mesh, (0, 0.78, 0), (0.07, 0.07, 0.07), BRASS)


def build_loft(mesh: Mesh) -> None:
    for build in (_frame, _box_perches, _landing_board, _gable, _roof, _cupola):
        build(mesh)
    x = -WIDTH / 2 - 0.1
    rose = [(x - 0.12, 0.1, 0.1), (x, 0.8, 0.06), (x - 0.03, 1.5, 0.08), (x + 0.03, 1.9, 0.24)]
    climber(mesh, [*rose, (x + 0.6, 2.27, 0.26)], PINK)
    with mesh.at((WIDTH / 2 + 0.24, EAVES - 0.12, 0.1)):
        lantern(mesh)
