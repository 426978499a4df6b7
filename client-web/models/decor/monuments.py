"""What stands on the rooftop: the bird bath, the dovecote, the statue and the weathervane."""

from math import cos, sin, tau

from mathutils import Vector

from bird.mesh import Part
from kit.mesh import Mesh
from kit.palette import BRASS, CREAM, DARK_LEAF, IRON, LEAF, PINK, RED, SOIL, STONE, VERDIGRIS
from kit.palette import WATER, WHITE, Colour, mix, rgb, shade, vary
from kit.plants import blossom, climber
from kit.shapes import arc, ball, beam, box, lathe, polygon, tube
from pigeon_body import near_pigeon
from pigeon_shape import Shape
from scenery import loft, terrace

DOVECOTE, DOVECOTE_LEDGE = (1.5, 0, -2.2), 2.2
STATUE = (1.62, 0, -0.42)
VANE = Vector(terrace.LOFT) + Vector(loft.VANE)

MARBLE = rgb(0xF1ECE2)
SLATE = rgb(0x6F86A3)
GOLD = rgb(0xF2BE45)
OLD_GOLD = rgb(0xA8691C)


def _metal_pigeon(mesh: Mesh, shape: Shape, dull: Colour, bright: Colour) -> None:
    """The game's own pigeon, 2.7 tall, polished where it faces up. Spread wings are raised."""
    bird = near_pigeon(shape)
    points, colours = [], []
    for vertex in bird.vertices:
        x, y, z = vertex.position
        reach = max(abs(x) - 0.45, 0) if shape.spread else 0
        points.append((x - 0.42 * reach * (1 if x > 0 else -1), y + 0.8 * reach, z))
        polish = 1 - vertex.surface[1] * 0.8 if vertex.part == Part.BODY else vertex.surface[1]
        colours.append(dull if vertex.part == Part.EYE else mix(dull, bright, 0.3 + 0.7 * polish))
    mesh.add(points, bird.faces, colours)


def _fountain(mesh: Mesh) -> None:
    """A bowl on a turned stem, which spills all round."""
    stem = [(0.09, 0), (0.05, 0.16), (0.075, 0.23), (0.035, 0.31)]
    lathe(mesh, [*stem, (0.16, 0.37), (0.19, 0.42), (0.16, 0.415)], MARBLE, 14)
    lathe(mesh, [(0.165, 0.417), (0.05, 0.419)], WATER, 14)
    lathe(mesh, [(0.035, 0.41), (0.018, 0.46), (0.04, 0.5), (0.01, 0.55)], BRASS, 8)
    fall = [(0, 0.54, 0), (0, 0.63, 0.06), (0, 0.58, 0.15), (0, 0.38, 0.22), (0, 0.1, 0.24)]
    for jet in range(5):
        with mesh.at((0, 0, 0), yaw=35 * jet - 25):
            tube(mesh, fall, 0.007, mix(WATER, WHITE, 0.55), 4)


def bird_bath(mesh: Mesh) -> None:
    """A scalloped marble basin with lilies and a fountain. It encloses the terrace's plain dish."""
    water = 0.15
    with mesh.at(terrace.BATH):
        basin = [(0.5, 0), (0.5, 0.03), (0.45, 0.05), (0.52, 0.16), (0.49, 0.17), (0.46, 0.14)]
        lathe(mesh, basin, MARBLE, 22)
        for x, z in arc((0, 0), 0.5, 0, 1, 24)[:-1]:
            ball(mesh, (x, 0.17, z), (0.07, 0.032, 0.07), vary(MARBLE, 0.04), 6)
        lathe(mesh, [(0.48, water), (0.25, water + 0.002)], shade(WATER, 0.8), 22)
        for x, z, radius in (0.24, 0.24, 0.09), (-0.05, 0.34, 0.06):
            pad = [(a, water + 0.006, b) for a, b in arc((x, z), radius, 0.95, 0.05)]
            polygon(mesh, [*pad, (x, water + 0.006, z)], LEAF)
        with mesh.at((0.24, water + 0.02, 0.24), pitch=-55):
            blossom(mesh, 0.07, PINK)
        with mesh.at((-0.25, 0.1, -0.25)):
            _fountain(mesh)


def _pop_hole(mesh: Mesh) -> None:
    door = [(-0.08, 0), (0.08, 0), *arc((0, 0.12), 0.08, 0, 0.5, 6)]
    polygon(mesh, [(x, y, 0.004) for x, y in door], SOIL)
    tube(mesh, [(x, y, 0.004) for x, y in [*door[1:], door[0]]], 0.012, SLATE, 4)
    box(mesh, (0, -0.012, 0.04), (0.22, 0.024, 0.1), SLATE)


def dovecote(mesh: Mesh) -> None:
    """Two white storeys under a slate spire, on a post with a rose up it."""
    with mesh.at(DOVECOTE):
        box(mesh, (0, DOVECOTE_LEDGE / 2, 0), (0.12, DOVECOTE_LEDGE, 0.12), WHITE)
        climber(mesh, [(0.05, 0.6, 0.05), (-0.03, 1.3, 0.07), (0.06, 1.9, 0.07)], RED)
        with mesh.at((0, DOVECOTE_LEDGE, 0)):
            lathe(mesh, [(0.55, -0.05), (0.6, -0.04), (0.6, -0.005), (0.55, 0)], CREAM, 16)
            for side in range(6):
                with mesh.at((0, 0, 0), yaw=60 * side):
                    beam(mesh, (0, -0.42, 0.04), (0, -0.04, 0.42), 0.035, 0.045, WHITE)
                    box(mesh, (0, 0.35, 0.3), (0.38, 0.7, 0.05), vary(WHITE, 0.03))
                    with mesh.at((0, 0.05 + 0.33 * (1 - side % 2), 0.325)):
                        _pop_hole(mesh)
            for course in range(5):
                radius, y = 0.52 * (1 - course / 5) ** 1.2, 0.68 + course * 0.1
                tier = [(radius, y), (radius, y + 0.02), (radius * 0.66 - 0.02, y + 0.13)]
                lathe(mesh, tier, vary(SLATE, 0.15), 12)
            ball(mesh, (0, 1.25, 0), (0.05, 0.06, 0.05), GOLD)


def statue(mesh: Mesh) -> None:
    """A golden champion alights on a globe, above a plinth with a laurel wreath."""
    with mesh.at(STATUE):
        for y, width, height in (0.04, 0.5, 0.08), (0.11, 0.42, 0.07), (0.73, 0.42, 0.06):
            box(mesh, (0, y, 0), (width, height, width), STONE)
        box(mesh, (0, 0.42, 0), (0.33, 0.58, 0.33), MARBLE)
        box(mesh, (0, 0.24, 0.168), (0.22, 0.08, 0.012), BRASS)
        for index in range(14):
            angle = tau * (index + 1) / 15
            at = (0.1 * sin(angle), 0.5 + 0.1 * cos(angle), 0.17)
            with mesh.at(at, roll=-360 * (index + 1) / 15 + (25 if index < 7 else -25)):
                ball(mesh, (0, 0, 0), (0.035, 0.016, 0.012), vary(DARK_LEAF, 0.2), 5)
        ball(mesh, (0, 0.87, 0), (0.13, 0.13, 0.13), VERDIGRIS, 12)
        with mesh.at((0, 0.995, 0), yaw=-25, pitch=-16, scale=0.17), mesh.finish("thin"):
            _metal_pigeon(mesh, Shape(spread=True, fanned=True), OLD_GOLD, GOLD)


def _letter(mesh: Mesh, strokes: list[tuple[float, float]]) -> None:
    for start, end in zip(strokes, strokes[1:]):
        tube(mesh, [(x * 0.04, y * 0.05, 0) for x, y in (start, end)], 0.009, GOLD, 4)


def weathervane(mesh: Mesh) -> None:
    """The spindle and the points of the compass."""
    letters: list[list[tuple[float, float]]] = [
        [(1, 1), (-1, 0.7), (-1, 0.2), (1, -0.2), (1, -0.7), (-1, -1)],
        [(1, 1), (-1, 1), (-1, 0), (0.6, 0), (-1, 0), (-1, -1), (1, -1)],
        [(-1, -1), (-1, 1), (1, -1), (1, 1)],
        [(-1.3, 1), (-0.6, -1), (0, 0.4), (0.6, -1), (1.3, 1)],
    ]
    with mesh.at(VANE):
        tube(mesh, [(0, 0, 0), (0, 0.3, 0)], 0.012, IRON)
        for quarter, strokes in enumerate(letters):
            with mesh.at((0, 0.13, 0), yaw=90 * quarter + 35):
                tube(mesh, [(0, 0, 0), (0, 0, 0.24)], 0.008, IRON, 4)
                with mesh.at((0, 0, 0.29), yaw=-90 * quarter - 35):
                    _letter(mesh, strokes)


def vane(mesh: Mesh) -> None:
    """What turns: a gilded pigeon on an arrow."""
    with mesh.at((0, 0.29, 0), roll=-90):
        lathe(mesh, [(0.01, -0.4), (0.01, 0.3), (0.045, 0.28), (0.002, 0.44)], GOLD, 6)
        for y in (-0.4, -0.35, -0.3):
            for side in (-1, 1):
                tube(mesh, [(0, y + 0.05, 0), (side * 0.055, y - 0.02, 0)], 0.011, GOLD, 4)
    with mesh.at((0.03, 0.3, 0), yaw=90, scale=0.135):
        _metal_pigeon(mesh, Shape(), OLD_GOLD, GOLD)
