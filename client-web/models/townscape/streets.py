"""A stock of houses and trees, and where the copies stand: in rows that ring the hill."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle, product
from math import atan2, cos, degrees, hypot, sin, tau
from typing import NamedTuple, TypeVar

import bpy

from kit.mesh import Mesh
from kit.objects import mesh_data, place
from kit.palette import BLUE, DARK_LEAF, LEAF, TEAL, WALNUT, rgb

from . import roofs, trees
from .facades import House, storeys
from .land import SUMMIT, Plot, from_shore, ground_height, is_town, is_wooded

WALL_CODES = (0xFBEFD6, 0xF5C871, 0xF0A98E, 0xFFF8EA, 0xB9D6C4, 0xF8DFA6, 0xE58F6C, 0xB7CDE2)
WALLS = [rgb(code) for code in (*WALL_CODES, 0xF4C4B8)]
TILES = [
    rgb(code) for code in (0xD47C50, 0xB9654A, 0xDE9868, 0xA86450, 0xCE8460, 0xC66C46, 0xC49470)
]
SHUTTERS = [TEAL, WALNUT, BLUE, DARK_LEAF, rgb(0x4F8F86)]
GREENS = [LEAF, rgb(0x93B552), rgb(0x579456)]
BLOSSOM = rgb(0xF2C6C8)

# Each kind's roof, width and storeys.
KINDS = [
    (roofs.eaves_front, 6.4, 3),
    (roofs.gable_front, 4.2, 3),
    (roofs.hipped, 6.6, 3),
    (roofs.stepped_gable, 4, 3),
    (roofs.roof_garden, 5.6, 3),
    (roofs.mansard, 5.4, 3),
    (roofs.timbered, 4.4, 2),
    (roofs.belvedere, 5.6, 3),
    (roofs.bell_gable, 4, 3),
    (roofs.eaves_front, 5, 2),
    (roofs.turreted, 5.2, 3),
]
# Far off, most roofs are plain.
FAR_KINDS = [*KINDS, *[(roofs.hipped, 5, 4), (roofs.eaves_front, 5, 3), *KINDS[:3]] * 3]
DEPTH = 5
ROW_SPACING = 8.6
NEAR = 29
# Houses beyond the near streets are built smaller, which makes the town look larger.
FAR_SCALE = 0.8125

Card = TypeVar("Card")


class Stocked(NamedTuple):
    data: bpy.types.Mesh
    width: float


def _houses(near: bool) -> list[Stocked]:
    stock = []
    colours = zip(cycle(WALLS), cycle(TILES), cycle(SHUTTERS))
    for (roof, width, height), paint in zip(KINDS if near else FAR_KINDS, colours):
        mesh, house = Mesh(), House(width, DEPTH, height, *paint, near)
        with mesh.at((0, storeys(mesh, house), 0)):
            roof(mesh, house)
        stock.append(Stocked(mesh_data("house", mesh), width))
    return stock


def _grown(grow: Callable[[Mesh], None]) -> bpy.types.Mesh:
    mesh = Mesh()
    grow(mesh)
    return mesh_data("tree", mesh)


def _trees(clumps: int, cypress: bpy.types.Mesh) -> list[bpy.types.Mesh]:
    leafy = [partial(trees.round_tree, colour=each, clumps=clumps) for each in (*GREENS, BLOSSOM)]
    return [*map(_grown, leafy), _grown(trees.umbrella_pine), cypress, cypress, cypress]


def _dealt(pack: Sequence[Card]) -> Iterator[Card]:
    """From one shuffled pack after another, so that twins are seldom neighbours."""
    while True:
        yield from random.sample(pack, len(pack))


def _put(data: bpy.types.Mesh, plot: Plot, yaw: float, scale: float, lift: float = 0) -> None:
    """Round figures make the file smaller, and the client lays tiles at multiples of 6 degrees."""
    x, z = plot
    at = [round(value * 4) / 4 for value in (x, ground_height(x, z) + lift, z)]
    place("", data, at, round(yaw / 6) * 6, round(scale * 16) / 16)


class Streets:
    def __init__(self, reserved: Sequence[tuple[Plot, float]]) -> None:
        """Nothing is put within the radius of a reserved plot."""
        self.reserved = reserved
        self.dealt = {near: _dealt(_houses(near)) for near in (True, False)}
        self.cypress = _grown(trees.cypress)
        self.planted = {
            near: _dealt(_trees(20 if near else 4, self.cypress)) for near in self.dealt
        }

    def build_town(self) -> None:
        radius = 14.0
        while radius < 175:
            self._build_row(radius)
            radius += ROW_SPACING * (FAR_SCALE if radius < 60 else 1)

    def build_country(self) -> None:
        """Woods, and lone cypresses in the fields."""
        copses = [_grown(partial(trees.copse, colour=green)) for green in GREENS]
        for _ in range(1000):
            bearing, distance = random.triangular(0.2, 0.8) * tau, random.uniform(60, 232)
            plot = (distance * sin(bearing), distance * cos(bearing))
            if is_town(*plot) or not self._is_free(plot):
                continue
            if is_wooded(*plot):
                _put(random.choice(copses), plot, degrees(bearing), random.uniform(0.75, 1.1))
            elif random.random() < 0.2:
                _put(self.cypress, plot, 0, 0.6)

    def build_village(self, middle: Plot) -> None:
        """Two short rows that face the town."""
        facing = atan2(-middle[0], -middle[1])
        for across, back in product(range(-9, 10, 4), (0, 6)):
            across += back // 3
            x = middle[0] + across * cos(facing) - back * sin(facing)
            z = middle[1] - across * sin(facing) - back * cos(facing)
            yaw = degrees(facing) + random.uniform(-20, 20)
            _put(next(self.dealt[False]).data, (x, z), yaw, 0.625, random.uniform(-2, -0.5))

    def _is_free(self, plot: Plot) -> bool:
        """The camera never looks far towards +Z, so little is built there."""
        x, z = plot
        taken = any(hypot(x - a, z - b) < radius for (a, b), radius in self.reserved)
        return not taken and from_shore(x, z) > 2 and z < 14 + abs(x) * 0.3

    def _build_row(self, radius: float) -> None:
        def plot_at(metres: float) -> Plot:
            angle = metres / radius
            return SUMMIT[0] + radius * sin(angle), SUMMIT[1] + radius * cos(angle)

        along = 0.0
        while along < tau * radius - 3:
            x, z = plot = plot_at(along + 2)
            if not is_town(x, z) or not self._is_free(plot):
                along += 1
                continue
            near = hypot(x, z) < NEAR
            scale = 1 if near else FAR_SCALE
            if random.random() < (0.14 if near else 0.24):
                _put(next(self.planted[near]), plot, along * 50, scale, 0.8)
                along += 4.5 * scale
                continue
            house = next(self.dealt[near])
            facing = degrees(along / radius)
            towards_home = cos(along / radius - atan2(-x, -z)) > 0
            plot = plot_at(along + house.width * scale / 2)
            lift = random.uniform(-1.8, 0.1)
            _put(house.data, plot, facing if towards_home else facing + 180, scale, lift)
            along += (house.width + 0.25) * scale
