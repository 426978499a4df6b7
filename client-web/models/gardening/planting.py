"""Plants the garden and the meadow, with copies of a few meshes."""

import random
from collections.abc import Callable, Sequence

import bpy
from mathutils import Vector

from gardening import flora, plan
from gardening.ground import from_bare_earth, grit, hill_height
from gardening.growth import fallen_leaves
from gardening.tree import CROWN
from kit.mesh import Mesh
from kit.objects import mesh_data, place
from kit.palette import DARK_LEAF, LEAF, OAK, PINK, RED, VIOLET, WALNUT, WHITE, YELLOW, rgb
from kit.plants import broadleaf
from kit.shapes import spread

Plot = tuple[float, float]

CORNFLOWER = rgb(0x7C9CF0)
POPPY = rgb(0xF0583C)


def _stock(build: Callable[[Mesh], None]) -> bpy.types.Mesh:
    mesh = Mesh()
    build(mesh)
    return mesh_data("plant", mesh)


def _plant(
    stock: Sequence[bpy.types.Mesh], plots: Sequence[Plot], size: float = 1, turn: float = 180
) -> None:
    """Takes each of the stock in turn. Round figures pack smaller."""
    for index, (x, z) in enumerate(plots):
        yaw = round(random.uniform(-turn, turn) / 20) * 20
        scale = size * random.choice([0.8, 1, 1.15])
        place("", stock[index % len(stock)], (round(x, 2), 0, round(z, 2)), yaw, scale)


def _bed(across: Plot, deep: Plot, count: int, clearance: float = 0.06) -> list[Plot]:
    """Plots strewn over an oblong, but off the paths."""
    plots = [(x, random.uniform(*deep)) for x in spread(*across, count)]
    return [plot for plot in plots if from_bare_earth(*plot) > clearance]


def _grass() -> None:
    mown = [_stock(lambda mesh: flora.grass(mesh, 0.12, 0.026, 70, "grass"))]
    grid = [(x, z) for x in spread(-2.3, 2.3, 25) for z in spread(-0.9, 1.43, 14)]
    grid += [(x, z) for x in spread(2.3, 7, 21) for z in spread(-1.1, 0, 5)]
    _plant(mown, [plot for plot in grid if from_bare_earth(*plot) > 0.085])
    tufts = [_stock(lambda mesh: flora.grass(mesh, 0.035, 0.05, 16))]
    _plant(tufts, _bed((-1.6, 1.6), (-0.7, 0.6), 70, 0.02), 0.7)
    verges = [plan.LANE_START.z + side * (plan.LANE_WIDTH / 2 + 0.04) for side in (-1, 1)]
    _plant(tufts, [(x, z) for x in spread(-1.4, 1.4, 34) for z in verges], 0.55)
    _plant(tufts, _bed((1.7, 7), (-0.9, 0.2), 150, 0.01))
    wild = [_stock(lambda mesh: flora.grass(mesh, 0.13, 0.14, 44))]
    _plant(wild, _bed((-2.6, 1), (-1.28, -1.15), 18) + _bed((1.4, 7.6), (-2, -1.2), 60, 0.14))
    _plant(wild, [(5.55, -1.7), (5.8, -1.95), (6.3, -1.9), (6.55, -1.6)], 1.9)
    _plant(wild, _bed((2, 7.4), (-0.6, 0.5), 60, 0.15), 0.4)


def _flowers() -> None:
    daisies = [_stock(lambda mesh: flora.flowers(mesh, 0.05, 9, WHITE))]
    daisies.append(_stock(lambda mesh: flora.flowers(mesh, 0.045, 5, YELLOW, OAK)))
    _plant(daisies, _bed((-2, 2), (0.47, 1.4), 40) + _bed((2, 7), (-0.7, 0.1), 34), turn=40)
    _plant(daisies, [(-0.3, 0.13), (0.92, 0.12), (-0.95, 0.08), (0.24, -0.42), (1.3, 0)], turn=40)
    border = [
        _stock(lambda mesh: flora.flowers(mesh, 0.17, 10, WHITE)),
        _stock(lambda mesh: flora.flowers(mesh, 0.15, 5, POPPY, WALNUT)),
        _stock(lambda mesh: flora.flowers(mesh, 0.14, 7, CORNFLOWER)),
        _stock(lambda mesh: flora.flowers(mesh, 0.16, 8, YELLOW, OAK)),
    ]
    by_the_house = [(-0.42, -0.72), (-0.5, -0.62), (0.52, -0.74), (0.46, -0.7), (0.6, -0.8)]
    by_the_fence = [(1.02, -0.62), (1.62, -0.36), (1.66, -0.2), (1.76, -0.2)]
    _plant(border, by_the_house + by_the_fence + _bed((-2.3, -1.4), (-0.3, 0.2), 8), turn=40)
    _plant(border, _bed((2, 7.2), (-1.8, -1.05), 44, 0.1), 1.15, turn=40)
    spires = [_stock(lambda mesh: flora.foxglove(mesh, PINK))]
    spires.append(_stock(lambda mesh: flora.foxglove(mesh, VIOLET)))
    _plant(spires, [(-0.43, -0.9), (-0.52, -1.02), (0.55, -0.95), (0.64, -1.08), (0.5, -1.15)])
    _plant(spires, _bed((-2.2, -1.4), (-1.1, -0.8), 5) + _bed((2.2, 7), (-1.9, -1.4), 12, 0.1))


def _woodland_floor() -> None:
    red = _stock(lambda mesh: flora.toadstools(mesh, RED, 9))
    brown = _stock(lambda mesh: flora.toadstools(mesh, OAK, 0))
    in_garden = [(-1.24, -0.36), (-1.62, -0.2), (1.0, -0.5), (-1.36, -0.48), (1.58, 0.08)]
    _plant([red, brown], in_garden, turn=40)
    _plant([red, red, brown], [(2.75, -1.14), (3.5, -1.25), (4.0, -1.38), (4.85, -1.28)], 1.5, 40)
    ferns = [(-1.42, -0.75), (-1.95, -0.5), (2.3, -1.35), (3.1, -1.3), (3.95, -1.45), (5.2, -1.4)]
    _plant([_stock(flora.fern)], [*ferns, (6.6, -1.2), (6.3, -1.95)], 1.2)
    worn = _bed((-1.3, 1.3), (0.27, 0.33), 26, -1) + [(x, z) for x, _, z in plan.TRAIL]
    _plant([_stock(grit)], [*worn, (0.04, -0.14), (0.4, 0.08), (-0.9, -0.42), (0.06, -0.26)])
    litter = [_stock(lambda mesh: fallen_leaves(mesh, 0.16, 5))]
    _plant(
        litter, [(-1.1, -0.25), (-0.8, -0.32), (-1.35, 0), *_bed((2, 6), (-1.1, -0.7), 8, -1)], 0.8
    )


def _bushes() -> None:
    canes = [(0.95, -1.02), (1.04, -0.92), (0.84, -1.1), (1.12, -0.86), (0.74, -1.14), (1.0, -1.05)]
    _plant([_stock(flora.raspberry_cane)], canes, 1.1, turn=60)
    shrub = [_stock(lambda mesh: flora.shrub(mesh, 0))] * 2
    shrub.append(_stock(lambda mesh: flora.shrub(mesh, 22)))
    _plant(shrub, [(-2.3, -0.35), (-1.75, -1.05)], 0.9)
    _plant(shrub, [(x, random.uniform(-2.0, -1.7)) for x in spread(-3.6, 1.6, 11)], 1.35)
    _plant(shrub, [(x, random.uniform(-2.7, -2.2)) for x in spread(1.4, 8.6, 13)], 1.55)
    bough = _stock(flora.apple_bough)
    for index, (at, radius) in enumerate(CROWN):
        place("", bough, plan.BURROW + Vector(at), index * 80, radius / 0.2)


def _far_trees() -> None:
    stock = [_stock(lambda mesh: broadleaf(mesh, LEAF, 9))]
    stock.append(_stock(lambda mesh: broadleaf(mesh, DARK_LEAF, 9)))
    for index, x in enumerate(spread(-30, 34, 30)):
        z = random.uniform(-30, -11) + abs(x - 2) * 0.3
        at = (x, hill_height(x, z) - 0.25, z)
        place("", stock[index % 2], at, index * 80, random.uniform(0.13, 0.2))


def plant_everything() -> None:
    for plant in (_grass, _flowers, _woodland_floor, _bushes, _far_trees):
        plant()
