"""A ring of heaped, flat-bottomed clouds, for the client to turn slowly and to tint."""

# gltfpack: -vp 10

import random
from math import cos, radians, sin

from export import empty_scene, export_glb
from kit.mesh import Mesh
from kit.objects import mesh_data, place
from kit.palette import WHITE
from kit.shapes import ball, spread

CLOUDS = 22


def cloud(puffs: int) -> Mesh:
    mesh = Mesh()
    for share in spread(-1, 1, puffs):
        radius = (12.5 - 9 * abs(share)) * random.uniform(0.7, 1.2)
        centre = (share * puffs * 4.6, radius * 0.45, random.uniform(-4, 4))
        ball(mesh, centre, (radius * 1.15, radius * 0.95, radius), WHITE, 12)
    for point in mesh.points:
        point.y = max(point.y, point.y * 0.2)
    return mesh


random.seed(2)
empty_scene()
stock = [mesh_data("cloud", cloud(puffs)) for puffs in (6, 7, 8, 7)]
for index, bearing in enumerate(spread(0, 360, CLOUDS)):
    bearing += random.uniform(-5, 5)
    distance = random.uniform(300, 400)
    height = (40, 76, 50, 98)[index % 4] + random.uniform(-8, 8)
    at = (distance * sin(radians(bearing)), height, distance * cos(radians(bearing)))
    place("", random.choice(stock), at, bearing, random.uniform(0.8, 1.35))
export_glb(normals=False)
