"""Bakes soft, warm shade into the colours of corners and crevices."""

from math import cos, sin, sqrt

from mathutils import Vector, geometry
from mathutils.bvhtree import BVHTree

from kit.mesh import Mesh
from kit.palette import WHITE, mix, rgb

RAYS = 40
GOLDEN_ANGLE = 2.39996
DEEPEST_SHADE = rgb(0x907A76)
# A point inside another solid is not seen, but its shade spreads over faces that are.
BURIED_SHADE = 0.45
UNSHADED_FINISHES = ("lamp", "window", "paper")


def _hemisphere() -> list[Vector]:
    """Directions about +Z, as dense as the light that they bring."""
    directions = []
    for ray in range(RAYS):
        radius, angle = sqrt((ray + 0.5) / RAYS), ray * GOLDEN_ANGLE
        directions.append(Vector((radius * cos(angle), radius * sin(angle), sqrt(1 - radius**2))))
    return directions


def _normals(mesh: Mesh) -> dict[int, Vector]:
    """The normal of each point that takes shade. A leaf's points upward."""
    normals: dict[int, Vector] = {}
    for face, finish in zip(mesh.faces, mesh.finishes):
        if finish in UNSHADED_FINISHES:
            continue
        normal = geometry.normal([mesh.points[index] for index in face])
        if finish == "thin" and normal.y < -0.2:
            normal.negate()
        for index in face:
            normals[index] = normals.get(index, Vector()) + normal
    return normals


def bake_occlusion(mesh: Mesh, reach: float) -> None:
    """Whatever is nearer than the reach casts shade."""
    tree = BVHTree.FromPolygons(mesh.points, mesh.faces)
    directions = _hemisphere()
    for index, normal in _normals(mesh).items():
        origin = mesh.points[index] + normal.normalized() * reach * 0.02
        turn = normal.to_track_quat("Z", "Y")
        blocked, buried = 0.0, 0
        for direction in directions:
            ray = turn @ direction
            _, facing, _, distance = tree.ray_cast(origin, ray, reach)
            if distance is not None:
                blocked += 1 - (distance / reach) ** 2
                buried += facing.dot(ray) > 0
        light = mix(WHITE, DEEPEST_SHADE, BURIED_SHADE if buried > RAYS / 2 else blocked / RAYS)
        red, green, blue = (a * b for a, b in zip(mesh.colours[index], light))
        mesh.colours[index] = (red, green, blue)
