"""The lakeside town below the rooftop: its land, its landmarks, and its streets."""

# gltfpack: -vp 15 -vc 6

import random

from export import empty_scene, export_glb
from kit.mesh import Mesh
from kit.objects import part
from kit.palette import BLUE, CREAM, LEAF, PLASTER, RED, STONE, TEAL, TERRACOTTA, WALNUT, WHITE
from kit.palette import YELLOW, rgb, shade
from kit.shapes import ball, block, polygon
from scenery import terrace
from townscape import landmarks
from townscape.facades import House, band, storeys
from townscape.land import LAKE, STREET, SUMMIT, build_ground, build_mountains, site
from townscape.sightlines import remove_unseen
from townscape.streets import Streets
from townscape.trees import clump

HOME = (0, terrace.MIDDLE_Z)
CLOCK = (15, -47)
ISLAND = (12, -150)
MILLS = [(-112, -62), (-128, -28), (-92, -150)]
VILLAGES = [(-22, -208), (42, -206), (128, -128)]
LIGHTHOUSE = (48, -72)
BOATS = [
    (-2, -92),
    (22, -104),
    (46, -128),
    (66, -96),
    (-24, -166),
    (92, -70),
    (62, -165),
    (118, -88),
]
DEEP_WATER = rgb(0x3C9BB4)


def build_lake(mesh: Mesh) -> None:
    with mesh.at((0, LAKE, 0)):
        with mesh.finish("water"):
            polygon(
                mesh, [(-80, 0, -10), (200, 0, -10), (200, 0, -215), (-80, 0, -215)], DEEP_WATER
            )
        for index, (x, z) in enumerate(BOATS):
            with mesh.at((x, 0, z), yaw=random.uniform(-40, 20) + 180 * (index % 2), scale=0.8):
                landmarks.boat(
                    mesh, (WALNUT, RED, BLUE)[index % 3], (WHITE, YELLOW, CREAM)[index % 3]
                )
        with mesh.at((LIGHTHOUSE[0], 0, LIGHTHOUSE[1]), yaw=-20):
            landmarks.lighthouse(mesh)
            block(mesh, (0, -1, 15), (1.8, 1.8, 30), STONE, foot=0.4)
        with mesh.at((ISLAND[0], 0, ISLAND[1]), yaw=-12, scale=0.85):
            build_island(mesh)


def build_island(mesh: Mesh) -> None:
    """A castle on a rock, and its bridge to the town."""
    ball(mesh, (0, -0.5, 0), (14, 4, 10), shade(STONE, 0.6), 11, 0.12)
    for x, z, size in (11, 2, 2.4), (9, 6, 1.7), (-4, 7.5, 1.5), (12, -2, 3), (3, 8, 1.3):
        clump(mesh, (x, 2.4, z), (size,) * 3, LEAF, 7)
    with mesh.at((0, 2.6, 0)):
        landmarks.castle(mesh)
    with mesh.at((-9, 0, 0), yaw=215):
        landmarks.viaduct(mesh, 9, 5.5, 4.6)


def build_skyline(mesh: Mesh) -> None:
    with mesh.at(site(*SUMMIT), yaw=48, scale=0.8), mesh.at((0, 2.5, 0)):
        landmarks.cathedral(mesh)
    with mesh.at(site(*CLOCK), yaw=-48, scale=0.8):
        landmarks.clock_tower(mesh, 22)
    for plot in MILLS:
        with mesh.at(site(*plot), yaw=50, scale=0.85):
            landmarks.windmill(mesh)


def build_home(mesh: Mesh) -> None:
    """The house whose roof is the terrace."""
    width, depth = 2 * terrace.HALF_WIDTH + 0.2, 2 * terrace.HALF_DEPTH + 0.2
    with mesh.at((0, STREET - 0.1, terrace.MIDDLE_Z)):
        height = storeys(mesh, House(width, depth, 5, PLASTER, TERRACOTTA, TEAL, near=True), 4)
        band(mesh, width, depth, height - 0.1, 0.3)


random.seed(3)
empty_scene()
unique = Mesh()
for build in build_ground, build_mountains, build_lake, build_skyline, build_home:
    build(unique)
part("landmarks", unique)
streets = Streets([(HOME, 8.5), (SUMMIT, 10), (CLOCK, 4), *((plot, 8) for plot in MILLS)])
streets.build_town()
streets.build_country()
for village in VILLAGES:
    streets.build_village(village)
remove_unseen()
export_glb(normals=False)
