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
        radius = (11 - 8 * abs(share)) * random.uniform(0.75, 1.15)
        centre = (share * puffs * 4.2, radius * 0.3, random.uniform(-4, 4))
        ball(mesh, centre, (radius * 1.35, radius * 0.85, radius), WHITE, 12)
    for point in mesh.points:
        point.y = max(point.y, point.y * 0.2)
    return mesh


random.seed(2)
empty_scene()
stock = [mesh_data("cloud", cloud(puffs)) for puffs in (4, 5, 6, 5)]
for index, bearing in enumerate(spread(0, 360, CLOUDS)):
    bearing += random.uniform(-5, 5)
    distance = random.uniform(300, 400)
    height = (42, 78, 54, 110)[index % 4] + random.uniform(-8, 8)
    at = (distance * sin(radians(bearing)), height, distance * cos(radians(bearing)))
    place("", random.choice(stock), at, bearing, random.uniform(0.9, 1.5))
export_glb(normals=False)
