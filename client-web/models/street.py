"""The seven neighbours' houses, each with a loft, and markers for birds, flags and awnings."""

# gltfpack: -vp 14 -vc 6

import random
from collections.abc import Callable
from typing import NamedTuple

from mathutils import Vector

from decor.paints import TINTS
from export import empty_scene, export_glb
from kit.mesh import Mesh, Point
from kit.objects import marker, part
from kit.palette import BRASS, CREAM, PAVING, STONE, TERRACOTTA, mix
from kit.shapes import ball, block, tube
from scenery import terrace
from townscape import neighbours
from townscape.facades import STOREY, House, band, each_side, storeys
from townscape.streets import SHUTTERS, TILES, WALLS

WIDTH, DEPTH, STOREYS = 6.6, 5, 5
LOFT = (-0.8, 0, -0.7)
POLE, POLE_HEIGHT = (1.5, 0, -2.0), 5.2
HOME_POLE, HOME_POLE_HEIGHT = (-2.75, 0, -2.2), 3.9
BESIDE_LOFT = (2.4, 0, 0.1)


class Plot(NamedTuple):
    deck: Point
    yaw: float
    wall: int
    furnish: Callable[[Mesh], None]


# A horseshoe behind the terrace, from its right hand round to its left.
PLOTS = [
    Plot((10.2, -1.7, -5.5), -18, 4, neighbours.parasol),
    Plot((12, -0.2, -15.5), -18, 1, neighbours.water_tower),
    Plot((6.4, 0.5, -24.5), -12, 8, neighbours.pergola),
    Plot((-1.4, 2, -31), 0, 7, neighbours.chimneys),
    Plot((-8.8, 0.8, -24), 12, 5, neighbours.parasol),
    Plot((-13, -0.1, -15), 24, 2, neighbours.pergola),
    Plot((-10.4, -1.7, -5), 24, 7, neighbours.water_tower),
]


def build_house(mesh: Mesh, house: House) -> None:
    """It hangs from its deck, which is at the origin."""
    with mesh.at((0, -STOREYS * STOREY - 0.4, 0)):
        band(mesh, WIDTH, DEPTH, storeys(mesh, house, 3) - 0.2)
    block(mesh, (0, -0.1, 0), (WIDTH, 0.1, DEPTH), mix(PAVING, TERRACOTTA, 0.15))
    for across in each_side(mesh, WIDTH, DEPTH):
        block(mesh, (0, -0.05, -0.08), (across, 0.36, 0.2), mix(house.wall, CREAM, 0.5), 0.75)
        block(mesh, (0, 0.31, -0.08), (across, 0.07, 0.3), STONE)
        block(mesh, (across / 2 - 0.08, -0.05, -0.08), (0.4, 0.6, 0.4), CREAM, 0.75)


def build_pole(mesh: Mesh, index: int, foot: Point, height: float) -> None:
    with mesh.at(foot):
        tube(mesh, [(0, 0, 0), (0, height, 0)], 0.04, CREAM, 6)
        ball(mesh, (0, height + 0.06, 0), (0.09, 0.09, 0.09), BRASS, 6)
        marker(f"masthead_{index}", mesh.frame @ Vector((0, height - 0.05, 0)))


def mark_loft(mesh: Mesh, index: int, at: Point, yaw: float) -> None:
    with mesh.at(at):
        marker(f"loft_{index}", mesh.frame.translation, yaw)


random.seed(5)
empty_scene()

houses = Mesh()
mark_loft(houses, 0, terrace.LOFT, 0)
build_pole(houses, 0, HOME_POLE, HOME_POLE_HEIGHT)
for number, plot in enumerate(PLOTS, 1):
    colours = WALLS[plot.wall], TILES[number % len(TILES)], SHUTTERS[number % len(SHUTTERS)]
    neighbour = House(WIDTH, DEPTH, STOREYS, *colours, near=True)
    with houses.at(plot.deck, plot.yaw):
        build_house(houses, neighbour)
        build_pole(houses, number, POLE, POLE_HEIGHT)
        for end, x in enumerate((-WIDTH / 2, WIDTH / 2)):
            marker(f"awning_{number}_{end}", houses.frame @ Vector((x, 0.3, DEPTH / 2 + 0.1)))
        mark_loft(houses, number, LOFT, plot.yaw)
        neighbours.flower_pots(houses, WIDTH / 2, DEPTH / 2)
        with houses.at(LOFT):
            neighbours.build_loft(houses, neighbour)
        with houses.at(BESIDE_LOFT):
            plot.furnish(houses)
part("houses", houses)

woodwork = Mesh()
neighbours.build_woodwork(woodwork)
tinted = part("woodwork", woodwork)
for paint, tint in TINTS.items():
    tinted[paint] = tint

export_glb(normals=False)
