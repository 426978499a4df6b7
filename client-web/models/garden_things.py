"""What comes and goes in the hedgehog's garden. Each thing is where it belongs, named as the
server names it."""

# gltfpack: -vp 10 -vc 6

import random
from collections.abc import Callable

from mathutils import Vector

from export import empty_scene, export_glb
from gardening import appliances, food, plan, toys
from gardening.finds import FINDS
from gardening.ground import stone
from gardening.woodwork import SHELF_PLACES
from kit.mesh import Mesh, Point
from kit.objects import marker, part


def thing(name: str, build: Callable[[Mesh], None], at: Point = (0, 0, 0)) -> None:
    mesh = Mesh()
    build(mesh)
    part(name, mesh, at)


random.seed(4)
empty_scene()

for find, shelf_place in zip(FINDS, SHELF_PLACES):
    thing(find.__name__, find, plan.SHELF + Vector(shelf_place))
marker("basket", plan.BASKET + Vector((0, 0.045, 0)))

thing("raspberries", food.raspberry)
thing("apple", food.apple_slice)
thing("mealworms", food.mealworm)
thing("beetles", food.beetle)
marker("bowl", plan.FOOD_DISH + Vector((0, 0.006, 0)))
thing("water", food.water, plan.WATER_DISH + Vector((0, 0.022, 0)))

for name, toy, x, z in [
    ("ball", toys.striped_ball, 0.03, 0.06),
    ("yarn_ball", toys.yarn_ball, -0.07, 0.02),
    ("jingle_ball", toys.jingle_ball, -0.16, -0.03),
]:
    thing(name, toy, plan.TOY_CORNER + Vector((x, toys.RADIUS, z)))
thing("pebble", lambda mesh: stone(mesh, 0.017))

marker("heat_lamp", plan.LAMP_POST + Vector(appliances.HEAT_BULB))
thing("thermostat", appliances.thermostat, plan.LAMP_POST + Vector(appliances.DIAL))
thing("needle", appliances.needle, plan.LAMP_POST + Vector(appliances.DIAL))
marker("nozzle", plan.MISTER + Vector(appliances.NOZZLE))

export_glb(normals=False)
