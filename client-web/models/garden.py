"""All that stands still in the hedgehog's garden, and the markers of its spots and lights."""

# gltfpack: -vp 14 -vc 6

import random

from mathutils import Vector

from export import empty_scene, export_glb
from gardening import appliances, cottage, food, ground, plan, tree, woodwork
from gardening.planting import plant_everything
from kit.mesh import Mesh, Point
from kit.objects import marker, part
from kit.occlusion import bake_occlusion
from kit.palette import BLUE, TERRACOTTA

fixed = Mesh()
flames: list[Vector] = []


def hang_lantern(flame: Point) -> None:
    appliances.lantern(fixed, flame)
    flames.append(fixed.frame @ Vector(flame))


def build_homes() -> None:
    with fixed.at(plan.COTTAGE):
        cottage.build_cottage(fixed)
        hang_lantern(cottage.PORCH_LANTERN)
    flames.extend(plan.COTTAGE + Vector(window) for window in cottage.WINDOWS)
    marker("chimney", plan.COTTAGE + Vector(cottage.CHIMNEY_TOP))
    with fixed.at(plan.BURROW):
        tree.build_tree(fixed)
        hang_lantern(tree.LANTERN)


def furnish_lawn() -> None:
    ground.build_stepping_stones(fixed)
    woodwork.build_fence(fixed)
    with fixed.at(plan.GAP, woodwork.fence_yaw(*plan.GAP_PANEL)):
        hang_lantern(woodwork.GAP_LANTERN)
    for at, build in [
        (plan.BASKING_SPOT, ground.build_rug),
        (plan.SHELF, woodwork.build_shelf),
        (plan.BASKET, woodwork.basket),
        (plan.LAMP_POST, appliances.heat_lamp),
        (plan.MISTER, appliances.mister),
    ]:
        with fixed.at(at):
            build(fixed)
    for at, glaze in [(plan.FOOD_DISH, TERRACOTTA), (plan.WATER_DISH, BLUE)]:
        with fixed.at(at):
            food.dish(fixed, glaze)
    with fixed.at(plan.LANE_START + Vector((plan.LANE_LENGTH, 0, -plan.LANE_WIDTH * 0.7))):
        woodwork.pennant(fixed)
    with fixed.at((-1.62, 0, -0.52), 30):
        woodwork.log_pile(fixed)
    for x, z, roll in [(-1.32, -0.2, 20), (-0.58, -0.6, -25)]:
        with fixed.at((x, 0, z), roll=roll):
            food.apple(fixed, 0.027)


def furnish_meadow() -> None:
    with fixed.at(plan.POND):
        ground.build_pond(fixed)
    with fixed.at((2.45, 0, -1.15)):
        woodwork.signpost(fixed)
    with fixed.at((4.4, 0.075, -1.42), 62):
        woodwork.log(fixed, 0.085, 0.6)
    for at in [(3.2, 0, -1.1), (5.35, 0, -1.15)]:
        with fixed.at(at):
            flames.append(fixed.frame @ Vector(appliances.lantern_post(fixed)))


random.seed(8)
empty_scene()
ground.build_lawn(fixed)
build_homes()
furnish_lawn()
furnish_meadow()
bake_occlusion(fixed, reach=0.16)
part("fixed", fixed)

hills = Mesh()
ground.build_hills(hills)
part("hills", hills)
plant_everything()

plan.mark_spots()
for index, flame in enumerate(flames):
    marker(f"flame_{index}", flame)
export_glb(normals=False)
