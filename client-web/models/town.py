"""The town below the rooftop: a few houses and trees, each placed many times."""

# gltfpack: -vp 16 -vc 7

import random
from itertools import product
from math import cos, hypot, sin, tau

import bpy
from mathutils import noise

from export import empty_scene, export_glb
from kit import plants
from kit.mesh import Mesh
from kit.objects import mesh_data, part, place
from kit.palette import BLUE, CREAM, DARK_LEAF, LEAF, PLASTER, TEAL, TERRACOTTA, VERDIGRIS, WALNUT
from kit.palette import rgb
from kit.shapes import block
from scenery import houses, terrace
from scenery.land import STREET, TOWN_RADIUS, build_ground, ground_height

WALLS = [rgb(c) for c in (0xF7E8C9, 0xF2CC8A, 0xEFB9A0, 0xFAF1E0, 0xC9D8C5, 0xF3D9AC, 0xE8A97E)]
ROOFS = [rgb(c) for c in (0xD4794C, 0xC4633F, 0xDE9160, 0xB55E45, 0xD98350, 0x8A8F9E, 0xCC6F48)]
SHUTTERS = [TEAL, BLUE, DARK_LEAF, WALNUT]
GREENS = [LEAF, rgb(0x8FB254), rgb(0x5C9450)]
PLOT = 7.6
NEAR = 33
CHURCH, CLOCK, SPIRE, KEEP = (-52, -72), (13, -62), (72, -38), (-74, -22)

Stock = list[bpy.types.Mesh]


def house_stock(near: bool) -> Stock:
    stock = []
    for index, wall in enumerate(WALLS):
        mesh = Mesh()
        shutters = SHUTTERS[index % len(SHUTTERS)] if near else None
        houses.house(mesh, 3 if near or index % 2 else 2, wall, ROOFS[index], shutters)
        stock.append(mesh_data("house", mesh))
    return stock


def tree_stock(sides: int) -> Stock:
    meshes = [Mesh() for _ in range(len(GREENS) + 1)]
    for mesh, green in zip(meshes, GREENS):
        plants.broadleaf(mesh, green, sides)
    plants.cypress(meshes[-1])
    return [mesh_data("tree", mesh) for mesh in meshes]


def put(stock: Stock, x: float, z: float, yaw: float, scale: float, lift: float = 0) -> None:
    """Round figures make the file smaller."""
    at = [round(value * 4) / 4 for value in (x, ground_height(x, z) + lift, z)]
    place("", random.choice(stock), at, round(yaw / 6) * 6, round(scale * 16) / 16)


def is_free(x: float, z: float) -> bool:
    """The camera never looks far towards +Z, so little is built there."""
    beside_home = abs(x) < 8 and abs(z - terrace.MIDDLE_Z) < 6.5
    beside_landmark = any(hypot(x - a, z - b) < 5.5 for a, b in (CHURCH, CLOCK, SPIRE, KEEP))
    return not beside_home and not beside_landmark and z < 16 + abs(x) * 0.25


def build_streets() -> None:
    near_houses, far_houses = house_stock(near=True), house_stock(near=False)
    near_trees, far_trees = tree_stock(8), tree_stock(5)
    for column, row in product(range(-14, 15), repeat=2):
        x = (column + 0.5 * (row % 2)) * PLOT + random.uniform(-0.7, 0.7)
        z = row * PLOT + random.uniform(-0.7, 0.7)
        distance = hypot(x, z)
        if distance > TOWN_RADIUS * random.uniform(0.8, 1.05) or not is_free(x, z):
            continue
        yaw = 50 * noise.noise((x / 45, z / 45, 0.5)) + random.choice([0, 0, 90, 270])
        if random.random() < 0.17:
            put(near_trees if distance < 55 else far_trees, x, z, yaw, random.uniform(0.9, 1.1))
        else:
            stock = near_houses if distance < NEAR else far_houses
            put(stock, x, z, yaw, random.uniform(0.95, 1.1), random.uniform(-1.2, 1.2))
    for _ in range(60):
        angle, distance = random.uniform(0.2, 0.8) * tau, random.uniform(TOWN_RADIUS, 210)
        for _ in range(random.randint(1, 4)):
            x = distance * sin(angle) + random.uniform(-7, 7)
            z = distance * cos(angle) + random.uniform(-7, 7)
            stock = far_houses if random.random() < 0.1 else far_trees
            put(stock, x, z, random.uniform(0, 360), random.uniform(0.7, 1), lift=-1)


def build_landmarks(mesh: Mesh) -> None:
    def site(plot: tuple[int, int]) -> tuple[float, float, float]:
        return plot[0], ground_height(*plot), plot[1]

    with mesh.at(site(CHURCH), yaw=20, scale=0.85):
        houses.domed_church(mesh)
    with mesh.at(site(CLOCK), yaw=-25, scale=0.85):
        houses.clock_tower(mesh, 17, TERRACOTTA)
    with mesh.at(site(SPIRE), yaw=10):
        houses.clock_tower(mesh, 15, VERDIGRIS)
    with mesh.at(site(KEEP)):
        houses.round_tower(mesh, 17)


def build_home(mesh: Mesh) -> None:
    """The house whose roof is the terrace."""
    width, depth = 2 * terrace.HALF_WIDTH + 0.2, 2 * terrace.HALF_DEPTH + 0.2
    with mesh.at((0, STREET - 0.3, terrace.MIDDLE_Z)):
        height = houses.walls(mesh, width, depth, 5, PLASTER, TEAL)
        block(mesh, (0, height - 0.1, 0), (width + 0.45, 0.3, depth + 0.45), CREAM, foot=0.7)


random.seed(11)
empty_scene()
unique = Mesh()
build_ground(unique)
build_landmarks(unique)
build_home(unique)
part("landmarks", unique)
build_streets()
export_glb(normals=False)
