"""Takes away the houses and trees that the camera cannot see from anywhere it goes."""

from itertools import product
from math import cos, sin

import bpy
from mathutils import Vector
from mathutils.bvhtree import BVHTree

# Round the terrace as far as a player can swing and zoom, in Blender's axes.
EYES = [
    Vector((reach * sin(yaw), -reach * cos(yaw), height))
    for yaw, (reach, height) in product((-0.7, 0.1, 0.9), ((6, 3), (22, 4), (20, 16)))
]
# What shows less of itself than this is not missed.
LEAST_SHARE = 0.16


def _points(thing: bpy.types.Object) -> list[Vector]:
    return [thing.matrix_basis @ vertex.co for vertex in thing.data.vertices]


def remove_unseen() -> None:
    things = list(bpy.context.scene.objects)
    points: list[Vector] = []
    faces, owners = [], []
    for thing in things:
        faces += [[len(points) + index for index in face.vertices] for face in thing.data.polygons]
        owners += [thing] * len(thing.data.polygons)
        points += _points(thing)
    tree = BVHTree.FromPolygons(points, faces)

    def share_seen(thing: bpy.types.Object, eye: Vector) -> float:
        targets = _points(thing)[::3]
        hits = (tree.ray_cast(eye, point - eye, (point - eye).length)[2] for point in targets)
        return len([face for face in hits if face is None or owners[face] == thing]) / len(targets)

    copies = [thing for thing in things if thing.data.users > 1]
    unseen = [each for each in copies if all(share_seen(each, eye) < LEAST_SHARE for eye in EYES)]
    for thing in unseen:
        bpy.data.objects.remove(thing)
