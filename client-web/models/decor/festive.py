"""What is hung on the loft: flower boxes, bunting and paper lanterns."""

import random
from math import cos, pi, sin

from mathutils import Vector

from kit.carpentry import scallops
from kit.mesh import Mesh, Point
from kit.palette import BLUE, BRASS, CREAM, DARK_LEAF, IRON, LEAF, OAK, PINK, RED, VIOLET, WHITE
from kit.palette import YELLOW, Colour, mix, rgb, shade, vary
from kit.plants import blossom, leaf
from kit.shapes import ball, box, lathe, polygon, skin, slack, spread, tube
from scenery import loft, terrace

FLAGS = (RED, YELLOW, BLUE, WHITE, LEAF, PINK)
PAPERS = (rgb(0xF0604A), rgb(0xFFC24F), rgb(0xF58FAE), rgb(0xFF9442), rgb(0x7FD0C4))


def _flower_box(mesh: Mesh, length: float, blooms: list[Colour]) -> None:
    box(mesh, (0, 0.07, 0), (length, 0.14, 0.16), OAK)
    box(mesh, (0, 0.135, 0.005), (length + 0.04, 0.025, 0.19), CREAM)
    with mesh.at((-length / 2, 0.125, 0.1)):
        scallops(mesh, length, round(length / 0.08), CREAM)
    for index, x in enumerate(spread(-length / 2, length / 2, round(length / 0.11))):
        ball(mesh, (x, 0.18, 0), (0.09, 0.07, 0.08), DARK_LEAF, 5)
        for _ in range(6):
            leaf(mesh, (x, 0.2, 0.02), random.uniform(-120, 120), random.uniform(-50, 30), 0.12)
        for y, z, pitch in (0.29, 0, -45), (0.22, 0.1, -15):
            at = (x + random.uniform(-0.03, 0.03), y + random.uniform(-0.025, 0.025), z)
            with mesh.at(at, random.uniform(-30, 30), pitch):
                blossom(mesh, 0.052, random.choice(blooms))
        for step in range(random.randint(3, 6) if index % 2 else 0):
            at = (x + random.uniform(-0.02, 0.02), 0.15 - step * 0.045, 0.115)
            leaf(mesh, at, random.uniform(-70, 70), 60, 0.085)


def flower_boxes(mesh: Mesh) -> None:
    with mesh.at(terrace.LOFT):
        for side in (-1, 1):
            with mesh.at((side * 0.95, loft.FLOOR - 0.25, loft.BOARD_DEPTH + 0.11)):
                _flower_box(mesh, 1.3, [RED, RED, PINK, WHITE])
            with mesh.at((side * 1.02, loft.EAVES, 0.2), scale=0.8):
                _flower_box(mesh, 0.75, [VIOLET, YELLOW, PINK])


def _string_of_flags(mesh: Mesh, start: Point, end: Point, sag: float, size: float) -> None:
    run = Vector(end) - Vector(start)
    line = slack(start, end, sag, round(run.length / size))
    tube(mesh, line, 0.006, CREAM, 3)
    for index, (left, right) in enumerate(zip(line, line[1:])):
        tip = left.lerp(right, 0.5) + Vector((random.uniform(-0.02, 0.02), -size * 1.1, size * 0.3))
        corners = [left.lerp(right, 0.06), tip, left.lerp(right, 0.94)]
        with mesh.finish("thin"):
            polygon(mesh, corners, vary(FLAGS[index % len(FLAGS)], 0.06))


def bunting(mesh: Mesh) -> None:
    x, _, z = terrace.LOFT
    peak = (x, loft.RIDGE + 0.3, z - 0.1)
    _string_of_flags(mesh, (-3.75, 2.74, -1.8), peak, 0.22, 0.2)
    _string_of_flags(mesh, peak, (2.95, 2.2, -2.25), 0.12, 0.2)
    with mesh.at(terrace.LOFT):
        for left, right in (-1.62, -0.54), (-0.54, 0.54), (0.54, 1.62):
            ends = [(end, loft.EAVES - 0.01, 0.175) for end in (left, right)]
            _string_of_flags(mesh, ends[0], ends[1], 0.04, 0.1)


def _paper_lantern(mesh: Mesh, drop: float, radius: float, colour: Colour) -> None:
    """Hangs from the origin. It is brightest round its middle, and darker at each rib."""
    tube(mesh, [(0, 0, 0), (0, -drop, 0)], 0.004, IRON, 3)
    with mesh.at((0, -drop - radius * 0.85, 0), scale=radius):
        rows, colours = [], []
        for rib, angle in enumerate(spread(0.25, pi - 0.25, 11)):
            reach, y = sin(angle), -0.88 * cos(angle)
            rows.append([(reach * sin(way), y, reach * cos(way)) for way in spread(0, 2 * pi, 12)])
            glow = mix(shade(colour, 0.6), mix(colour, CREAM, 0.18), reach**3)
            colours += [shade(glow, 0.8 if rib % 2 else 1)] * 12
        with mesh.finish("paper"):
            skin(mesh, rows, colours)
        for y in (-0.92, 0.78):
            lathe(mesh, [(0.38, y), (0.38, y + 0.14)], BRASS, 8)
        lathe(mesh, [(0.12, -1.6), (0.07, -1.2), (0.02, -0.9)], RED, 5)


def lanterns(mesh: Mesh) -> None:
    with mesh.at(terrace.LOFT):
        for index, x in enumerate((-1.85, -1.2, -0.62, 0.62, 1.2)):
            verge = loft.RIDGE - loft.RISE * abs(x) / (loft.WIDTH / 2)
            with mesh.at((x, verge, 0.33)):
                tube(mesh, [(0, 0, -0.15), (0, 0.02, -0.05), (0, 0, 0)], 0.007, IRON, 3)
                _paper_lantern(mesh, 0.06, 0.125, PAPERS[index])
    line = slack((terrace.LOFT[0] + 1.5, 2.1, -0.95), (4.05, 2.45, 0.45), 0.2, 6)
    tube(mesh, [*line, (4.05, 0.4, 0.45)], 0.008, IRON, 3)
    for index, point in enumerate(line[1:-1]):
        with mesh.at(point):
            _paper_lantern(mesh, 0.05, 0.15 - 0.03 * (index % 2), PAPERS[(index + 1) % len(PAPERS)])
