"""Walls and what is on them. A wall's own things are built facing +Z, on the plane Z = 0."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from kit.mesh import Mesh
from kit.palette import CREAM, GLASS, IRON, LEAF, PINK, RED, TERRACOTTA, WHITE, YELLOW, Colour
from kit.palette import mix, rgb, shade
from kit.shapes import Outline, arc, block, polygon, skin, spread

from .trees import clump

STOREY = 2.2
# Walls reach this far below the origin, to meet sloping ground.
FOOTING = 4
SHADOW = rgb(0x5A4660)


@dataclass(frozen=True)
class House:
    width: float
    depth: float
    storeys: int
    wall: Colour
    tiles: Colour
    shutters: Colour
    near: bool
    """One in the near streets has the finer details."""


def decal(mesh: Mesh, outline: Outline, colour: Colour, layer: int = 1) -> None:
    polygon(mesh, [(x, y, 0.04 * layer) for x, y in outline], colour)


def oblong(width: float, bottom: float, top: float, x: float = 0) -> Outline:
    left, right = x - width / 2, x + width / 2
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def arch(width: float, bottom: float, top: float, x: float = 0) -> Outline:
    radius = width / 2
    return [(x - radius, bottom), (x + radius, bottom), *arc((x, top - radius), radius, 0, 0.5, 4)]


def disc(radius: float, y: float) -> Outline:
    return arc((0, y), radius, 0, 1, 12)[:-1]


def pane(mesh: Mesh, outline: Outline) -> None:
    """Half of all panes light up at dusk."""
    with mesh.finish(random.choice(["window", "matte"])):
        decal(mesh, outline, GLASS, layer=2)


def each_side(mesh: Mesh, width: float, depth: float) -> Iterator[float]:
    """Builds on the front, right, back and left of a block in turn. Yields the side's width."""
    for side, (across, out) in enumerate([(width, depth), (depth, width)] * 2):
        with mesh.at((0, 0, 0), yaw=90 * side), mesh.at((0, 0, out / 2)):
            yield across


def walls(mesh: Mesh, width: float, depth: float, height: float, colour: Colour) -> None:
    """Shaded towards the street, and under the eaves."""
    x, z = width / 2, depth / 2
    levels = [(-FOOTING, 0.85), (max(height - 3.2, 0), 0.08), (height - 0.75, 0), (height, 0.6)]
    plan = [(-x, z), (x, z), (x, -z), (-x, -z), (-x, z)]
    rows = [[(a, y, b) for a, b in plan] for y, _ in levels]
    colours = [mix(colour, SHADOW, dark) for _, dark in levels for _ in plan]
    skin(mesh, rows, colours, closed=False)


def band(mesh: Mesh, width: float, depth: float, y: float, height: float = 0.25) -> None:
    """A pale cornice round a block."""
    block(mesh, (0, y, 0), (width + 0.4, height, depth + 0.4), CREAM, foot=0.7)


def window(mesh: Mesh, house: House) -> None:
    """Its sill is at the origin."""
    pane(mesh, oblong(0.56, 0, 1.05))
    if not house.near:
        decal(mesh, oblong(1.1, 0, 1.05), house.shutters)
        return
    decal(mesh, oblong(0.78, -0.14, 1.2), WHITE)
    decal(mesh, oblong(0.05, 0, 1.05), CREAM, layer=3)
    closed = random.random() < 0.15
    for side in (-1, 1):
        leaf = oblong(0.3, 0, 1.08, side * (0.16 if closed else 0.5))
        decal(mesh, leaf, house.shutters, layer=4)


def _flowers(mesh: Mesh, y: float, z: float) -> None:
    block(mesh, (0, y - 0.2, z), (0.8, 0.2, 0.24), TERRACOTTA, foot=0.6)
    bloom = random.choice([RED, PINK, YELLOW])
    for x, colour in zip(spread(-0.45, 0.45, 3), (bloom, LEAF, bloom)):
        clump(mesh, (x, y + 0.05, z), (0.22, 0.17, 0.2), colour, 4)


def _balcony(mesh: Mesh, house: House) -> None:
    """With a striped awning over it."""
    block(mesh, (0, -0.42, 0.3), (1.5, 0.12, 0.6), CREAM, foot=0.5)
    block(mesh, (0, 0.3, 0.58), (1.5, 0.05, 0.05), IRON)
    with mesh.at((0, 0, 0.55)):
        for x in spread(-0.84, 0.84, 7):
            decal(mesh, oblong(0.045, -0.3, 0.3, x), IRON)
    for index, x in enumerate(spread(-0.75, 0.75, 5)):
        slope = [(0.82, 0.7), (0.97, 0.7), (1.35, 0.05)]
        rows = [[(x - 0.15, y, z), (x + 0.15, y, z)] for y, z in slope]
        skin(mesh, rows, WHITE if index % 2 else shade(house.shutters, 1.2), closed=False)


def storeys(mesh: Mesh, house: House, in_view: int = 2) -> float:
    """Returns their height. Only so many of the upper storeys have windows."""
    height = house.storeys * STOREY + 0.3
    walls(mesh, house.width, house.depth, height, house.wall)
    for side, across in enumerate(each_side(mesh, house.width, house.depth)):
        if side == 2 and not house.near:
            continue
        is_front = side % 2 == 0
        bays = int(across / (1.6 if is_front else 2.4))
        for storey in range(
            house.storeys - (in_view if is_front or house.near else 1), house.storeys
        ):
            for x in spread(-across / 2, across / 2, bays):
                with mesh.at((x, storey * STOREY + 0.55, 0)):
                    window(mesh, house)
                    luck = random.random() if house.near and side == 0 else 1
                    if luck < 0.2:
                        _balcony(mesh, house)
                    elif luck < 0.45:
                        _flowers(mesh, -0.05, 0.16)
    return height
