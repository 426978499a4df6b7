"""Things made of many boards, shingles, bricks or tiles."""

import random

from kit.mesh import Mesh
from kit.palette import CREAM, Colour, mix, shade, vary
from kit.shapes import arc, block, box, polygon, skin, slab, spread


def boards(mesh: Mesh, width: float, height: float, colour: Colour, board: float = 0.2) -> None:
    """A wall of upright boards, standing on the origin and facing +Z."""
    count = round(width / board)
    for x in spread(-width / 2, width / 2, count):
        centre = (x, height / 2, random.uniform(-0.004, 0.004))
        box(mesh, centre, (width / count, height, 0.035), vary(colour))


def arch(mesh: Mesh, width: float, height: float, radius: float, colour: Colour) -> None:
    """A board with its top edge on the origin and a round arch cut from below."""
    curve = arc((0, -height), radius, 0.5, 0, 10)
    left = [(-width / 2, 0.0), (-width / 2, -height), *curve[:6], (0.0, 0.0)]
    slab(mesh, left, 0.03, colour)
    slab(mesh, [(-x, y) for x, y in reversed(left)], 0.03, colour)


def scallops(mesh: Mesh, length: float, count: int, colour: Colour) -> None:
    """A fretwork edge that hangs below the X axis."""
    for x in spread(0, length, count):
        slab(mesh, arc((x, 0), length / count / 2, 0.5, 1, 5), 0.02, colour)


def shingles(mesh: Mesh, width: float, run: float, colour: Colour, size: float = 0.19) -> None:
    """Round-ended shingles, in courses from a ridge along X down towards +Z."""
    courses, across = round(run / size * 1.15), round(width / size)
    half = width / across / 2
    for course, z in enumerate(spread(0, run, courses)):
        stagger = half * (course % 2)
        for x in spread(-width / 2 + stagger, width / 2 - stagger, across - course % 2):
            lift = random.uniform(0.035, 0.05)
            tip = [(a, lift, b) for a, b in arc((x, z + size * 0.2), half * 0.97, 0.5, 0, 4)]
            root = max(z - size * 0.8, 0)
            top = [(x - half, 0.005, root), *tip, (x + half, 0.005, root)]
            under = [(a, y - 0.025, b) for a, y, b in top]
            tint = vary(colour, 0.24)
            polygon(mesh, top, tint)
            skin(mesh, [under, top], shade(tint, 0.7), closed=False)


def brick_face(mesh: Mesh, width: float, height: float, colour: Colour, share: float = 1) -> None:
    """Bricks standing just proud of a wall that faces +Z. A low share peeps through plaster."""
    courses, across = round(height / 0.11), max(round(width / 0.25), 1)
    length, rise = width / across, height / courses
    for course in range(courses):
        joints = [-width / 2 + length * (n - course % 2 / 2) for n in range(across + 2)]
        for start, end in zip(joints, joints[1:]):
            left, right = max(start, -width / 2) + 0.008, min(end, width / 2) - 0.008
            if right > left and random.random() < share:
                low, high = course * rise + 0.008, (course + 1) * rise - 0.008
                corners = [(left, low), (right, low), (right, high), (left, high)]
                polygon(mesh, [(x, y, 0.006) for x, y in corners], vary(colour, 0.26))


def brick_pier(mesh: Mesh, width: float, height: float, depth: float, colour: Colour) -> None:
    block(mesh, (0, 0, 0), (width, height, depth), mix(colour, CREAM, 0.55))
    for side, (across, out) in enumerate([(width, depth), (depth, width)] * 2):
        with mesh.at((0, 0, 0), yaw=90 * side), mesh.at((0, 0, out / 2)):
            brick_face(mesh, across, height, colour)


def paving(mesh: Mesh, width: float, depth: float, tile: float, colours: list[Colour]) -> None:
    """Square tiles on a bed of mortar, centred on the origin."""
    columns, rows = round(width / tile), round(depth / tile)
    x_half, z_half = width / columns / 2 - 0.008, depth / rows / 2 - 0.008
    block(mesh, (0, -0.1, 0), (width, 0.094, depth), colours[0])
    for z in spread(-depth / 2, depth / 2, rows):
        for x in spread(-width / 2, width / 2, columns):
            corners = [(-1, 1), (1, 1), (1, -1), (-1, -1)]
            points = [(x + a * x_half, 0, z + b * z_half) for a, b in corners]
            tint = vary(random.choice(colours), 0.08)
            polygon(mesh, points, [vary(tint, 0.05) for _ in points])
