"""Things that stand about a yard. Each stands on the origin of the mesh's frame."""

import random
from math import cos, sin, tau

from kit.carpentry import brick_pier
from kit.mesh import Mesh, Point
from kit.palette import BRASS, BRICK, CREAM, HESSIAN, IRON, OAK, PINE, SOIL, STONE, STRAW
from kit.palette import TERRACOTTA, WALNUT, WATER, WHITE, ZINC, Colour, vary
from kit.shapes import arc, ball, beam, box, lathe, polygon, slack, spread, tube


def grain(mesh: Mesh, radius: float, count: int) -> None:
    for _ in range(count):
        with mesh.at((0, 0.006, 0), yaw=random.uniform(0, 360)):
            z = radius * random.random()
            seed = [(0, 0, z + 0.018), (0.012, 0, z), (0, 0, z - 0.018), (-0.012, 0, z)]
            polygon(mesh, seed, vary(random.choice([STRAW, CREAM, OAK]), 0.2))


def tied_sack(mesh: Mesh) -> None:
    body = [(0.18, 0), (0.26, 0.07), (0.27, 0.25), (0.23, 0.44), (0.13, 0.55), (0.055, 0.6)]
    lathe(mesh, [*body, (0.07, 0.64), (0.13, 0.72), (0.03, 0.68)], vary(HESSIAN), 12, 0.07)
    lathe(mesh, [(0.06, 0.58), (0.078, 0.6), (0.06, 0.625)], WALNUT, 8)


def open_sack(mesh: Mesh) -> None:
    body = [(0.18, 0), (0.25, 0.07), (0.255, 0.22), (0.22, 0.33)]
    cuff = [(0.27, 0.34), (0.275, 0.41), (0.23, 0.44), (0.2, 0.36)]
    lathe(mesh, body + cuff, vary(HESSIAN), 12, 0.05)
    lathe(mesh, [(0.22, 0.38), (0.13, 0.44), (0.02, 0.48)], STRAW, 10, 0.1)
    tube(mesh, [(0.04, 0.43, 0), (0.2, 0.62, 0.06)], 0.018, PINE)


def crate(mesh: Mesh, width: float, height: float, depth: float) -> None:
    for side in (-1, 1):
        for y in spread(0, height, 3):
            box(mesh, (0, y, side * depth / 2), (width, height / 3.6, 0.025), vary(PINE, 0.2))
        box(mesh, (side * (width / 2 - 0.03), height / 2, 0), (0.03, height, depth), vary(OAK))
    for z in spread(-depth / 2, depth / 2, 3):
        box(mesh, (0, height - 0.01, z), (width, 0.025, depth / 3.2), vary(PINE, 0.2))


def watering_can(mesh: Mesh, colour: Colour) -> None:
    lathe(mesh, [(0.12, 0), (0.13, 0.015), (0.115, 0.26), (0.1, 0.275), (0.07, 0.27)], colour, 12)
    tube(mesh, [(0.1, 0.06, 0), (0.33, 0.29, 0)], 0.018, colour)
    tube(mesh, [(x, y, 0) for x, y in arc((-0.09, 0.2), 0.13, 0.12, 0.72)], 0.012, colour)
    with mesh.at((0.32, 0.28, 0), roll=-45):
        lathe(mesh, [(0.018, 0), (0.05, 0.05), (0.04, 0.06)], BRASS, 8)


def bird_bath(mesh: Mesh) -> None:
    """A wide, glazed dish. Birds stand in it at a height of 0.06."""
    dish = [(0.33, 0), (0.42, 0.1), (0.45, 0.11), (0.45, 0.14), (0.41, 0.145), (0.36, 0.06)]
    lathe(mesh, dish, ZINC, 22)
    lathe(mesh, [(0.4, 0.1), (0.25, 0.101), (0.05, 0.102)], WATER, 22)


def trough(mesh: Mesh, length: float) -> None:
    """A feeder with a rail over it, along X."""
    box(mesh, (0, 0.09, 0), (length - 0.04, 0.05, 0.17), STRAW)
    tube(mesh, [(-length / 2, 0.25, 0), (length / 2, 0.25, 0)], 0.014, PINE, 6)
    for side in (-1, 1):
        box(mesh, (0, 0.08, side * 0.1), (length, 0.1, 0.025), vary(OAK))
        box(mesh, (side * length / 2, 0.07, 0), (0.03, 0.14, 0.27), vary(WALNUT))
        box(mesh, (side * length / 2, 0.2, 0), (0.03, 0.2, 0.07), vary(WALNUT))
    for x in spread(-length / 2.3, length / 2.3, 9):
        with mesh.at((x, 0.113, 0)):
            grain(mesh, 0.07, 7)


def chimney(mesh: Mesh, width: float, height: float, pots: int) -> None:
    """Its cap is at the height plus 0.1, with the pots along its back."""
    brick_pier(mesh, width, height, 0.7, BRICK)
    box(mesh, (0, height - 0.24, 0), (width + 0.08, 0.06, 0.78), vary(BRICK))
    box(mesh, (0, height + 0.05, 0), (width + 0.16, 0.1, 0.86), STONE)
    for x in spread(-width / 2, width / 2, pots):
        top = random.uniform(0.36, 0.55)
        with mesh.at((x, height + 0.1, -0.22)):
            stem = [(0.14, 0), (0.12, 0.07), (0.095, top - 0.1)]
            lip = [(0.125, top - 0.08), (0.125, top - 0.02), (0.09, top)]
            lathe(mesh, stem + lip, vary(TERRACOTTA, 0.25), 10)
            lathe(mesh, [(0.08, top), (0.07, top + 0.004)], SOIL, 10)


def water_tank(mesh: Mesh) -> None:
    """A coopered tank on a braced stand, 2.8 m tall."""
    for side in range(4):
        with mesh.at((0, 0, 0), yaw=90 * side):
            beam(mesh, (0.48, 0, 0.48), (0.4, 1.1, 0.4), 0.09, 0.09, vary(WALNUT))
            beam(mesh, (-0.46, 0.2, 0.47), (0.41, 0.95, 0.43), 0.03, 0.06, vary(OAK))
            box(mesh, (0, 1.08, 0.42), (1.1, 0.09, 0.08), vary(WALNUT))
    for stave in range(20):
        x, z = sin(tau * stave / 20), cos(tau * stave / 20)
        with mesh.at((x * 0.56, 1.7, z * 0.56), yaw=18 * stave):
            box(mesh, (0, 0, 0), (0.18, 1.15, 0.04), vary(OAK, 0.22))
    for y in (1.14, 1.62, 2.05):
        lathe(mesh, [(0.595, y), (0.6, y + 0.025), (0.595, y + 0.05)], IRON, 20)
    lathe(mesh, [(0.68, 2.24), (0.69, 2.27), (0.35, 2.5), (0.03, 2.72)], ZINC, 20)
    ball(mesh, (0, 2.76, 0), (0.06,) * 3, BRASS)
    tube(mesh, [(0, 1.3, 0.55), (0, 1.3, 0.7), (0, 1.22, 0.75), (0, 0.6, 0.75)], 0.025, ZINC)


def festoon(mesh: Mesh, start: Point, end: Point, bulbs: int) -> None:
    """A string of lamps between two points."""
    line = slack(start, end, 0.3, bulbs + 1)
    tube(mesh, line, 0.007, IRON, 3)
    for point in line[1:-1]:
        with mesh.at(point):
            lathe(mesh, [(0.02, -0.045), (0.015, 0)], IRON, 5)
            with mesh.finish("lamp"):
                ball(mesh, (0, -0.08, 0), (0.038, 0.046, 0.038), WHITE, 7)


def lantern(mesh: Mesh) -> None:
    """Hangs from the origin."""
    tube(mesh, [(0, 0, 0), (0, -0.12, 0)], 0.006, IRON, 3)
    lathe(mesh, [(0.1, -0.19), (0.1, -0.18), (0.015, -0.1)], IRON, 6)
    lathe(mesh, [(0.04, -0.39), (0.07, -0.36), (0.06, -0.35)], IRON, 6)
    with mesh.finish("lamp"):
        lathe(mesh, [(0.055, -0.35), (0.078, -0.19)], WHITE, 6)
