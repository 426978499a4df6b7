"""A ring of fair-weather clouds, for the client to turn slowly and to tint.

A cloud is heaped from puffs that bud smaller puffs, and then melted into one skin. Its colour is
how much of the sky's light reaches each point.
"""

# gltfpack: -vp 10 -vc 6

import random
from math import cos, radians, sin
from typing import NamedTuple

import bpy
from mathutils import Vector

from export import empty_scene, export_glb
from kit.mesh import Mesh
from kit.objects import mesh_data, place
from kit.occlusion import bake_occlusion
from kit.palette import WHITE, shade
from kit.shapes import ball, spread


class Puff(NamedTuple):
    centre: Vector
    radius: float


# The main puffs of each kind, as (across, up, radius), seen from +Z.
Heap = list[tuple[float, float, float]]
TOWER: Heap = [
    (-30, 2, 9),
    (-15, 5, 13),
    (5, 5, 15),
    (25, 4, 12),
    (-7, 19, 12),
    (10, 20, 11),
    (1, 31, 9),
]
TWINS: Heap = [(-36, 1, 6), (-23, 4, 11), (-12, 12, 10), (-2, 2, 12), (18, 6, 12), (34, 1, 7)]
DRIFT: Heap = [(-22, 3, 10), (-8, 8, 12), (8, 3, 9), (21, 2, 6.5), (30, 1, 4.5)]
SCRAP: Heap = [(-11, 1, 4.5), (-2, 3, 7), (8, 1, 5), (15, 0, 3)]
BANK: Heap = [(x, 1, 10 - abs(x) / 11 + 2.5 * sin(x)) for x in spread(-56, 56, 8)]

VOXEL = 0.6
TRIANGLES_PER_PUFF = 270
# Each layer's kinds, number of clouds, height, and size.
LAYERS = [((BANK, TOWER), 7, 30, 2.0), ((TWINS, DRIFT), 7, 96, 1.55), ((SCRAP,), 8, 135, 1.2)]
DISTANCE = 490


def buds(puff: Puff, count: int) -> list[Puff]:
    """Smaller puffs, half sunk in its upper side."""
    found = []
    for turn in spread(-100, 100, count):
        angle = radians(turn + random.uniform(-14, 14))
        heading = Vector((sin(angle), cos(angle) * 0.9, random.uniform(-0.1, 0.9))).normalized()
        radius = puff.radius * random.uniform(0.36, 0.56)
        found.append(Puff(puff.centre + heading * (puff.radius - radius * 0.45), radius))
    return found


def heaped(heap: Heap) -> Mesh:
    mesh = Mesh()
    for across, up, radius in heap:
        main = Puff(Vector((across, up, random.uniform(-3, 3) - up * 0.3)), radius)
        for puff in main, *buds(main, 5):
            ball(mesh, puff.centre, (puff.radius * 1.12, puff.radius, puff.radius), WHITE, 20)
    for point in mesh.points:
        point.y = max(point.y, point.y * 0.3)
    return mesh


def melted(puffs: Mesh, triangles: int) -> Mesh:
    """One skin over them all, without the far side, which is never seen."""
    data = bpy.data.meshes.new("puffs")
    data.from_pydata(puffs.points, [], puffs.faces)
    lump = place("puffs", data)
    lump.modifiers.new("melt", "REMESH").voxel_size = VOXEL
    lump.modifiers.new("soften", "SMOOTH").iterations = 4
    quads = len(lump.evaluated_get(bpy.context.evaluated_depsgraph_get()).data.polygons)
    lump.modifiers.new("thin", "DECIMATE").ratio = triangles / (2 * quads)
    skin = lump.evaluated_get(bpy.context.evaluated_depsgraph_get()).data
    faces = [
        list(face.vertices) for face in skin.polygons if face.normal.z - face.normal.y / 4 > -0.6
    ]
    mesh = Mesh()
    mesh.add([vertex.co for vertex in skin.vertices], faces, WHITE)
    bpy.data.objects.remove(lump)
    return mesh


def cloud(heap: Heap) -> bpy.types.Mesh:
    mesh = melted(heaped(heap), TRIANGLES_PER_PUFF * len(heap))
    top = max(point.y for point in mesh.points)
    mesh.colours = [
        shade(WHITE, 0.52 + 0.48 * max(point.y / top, 0) ** 0.6) for point in mesh.points
    ]
    bake_occlusion(mesh, reach=12)
    return mesh_data("cloud", mesh)


random.seed(2)
empty_scene()
for layer, (heaps, count, height, size) in enumerate(LAYERS):
    stock = [cloud(heap) for heap in heaps]
    for index, bearing in enumerate(spread(0, 360, count)):
        bearing += 21 * layer + random.uniform(-9, 9)
        distance = DISTANCE - 35 * layer
        up = height * random.uniform(0.8, 1.25)
        at = (distance * sin(radians(bearing)), up, distance * cos(radians(bearing)))
        place("", stock[index % len(stock)], at, bearing + 180, size * random.uniform(0.8, 1.2))
export_glb(normals=False)
