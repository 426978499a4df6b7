"""The macaw's aviary. What the client moves, hides or copies is a part with a name of its own."""

# gltfpack: -vp 13 -vc 6

import random
from collections.abc import Callable

from mathutils import Vector

from conservatory import fittings, hall, morsels, perches
from export import empty_scene, export_glb
from kit.mesh import Mesh, Point
from kit.objects import marker, part
from kit.occlusion import bake_occlusion

HEAT_LAMP = (0.02, 1.94, 0.1)
THERMOSTAT = hall.around(165, 2.38, 1.48)


def loose(name: str, build: Callable[[Mesh], None], at: Point = (0, 0, 0), yaw: float = 0) -> None:
    mesh = Mesh()
    build(mesh)
    bake_occlusion(mesh, reach=0.06)
    part(name, mesh, at, yaw)


random.seed(5)
empty_scene()

fixed = Mesh()
hall.build_hall(fixed)
perches.build_perches(fixed)
fittings.mister(fixed)
with fixed.at(HEAT_LAMP):
    fittings.heat_lamp(fixed)
hall.hang(fixed, Vector(HEAT_LAMP) + Vector((0, 0.17, 0)))
bake_occlusion(fixed, reach=0.55)
part("fixed", fixed)

loose("swing_cords", perches.build_swing_cords)
loose("swing_seat", perches.build_swing_seat)
loose("toy", fittings.chew_toy, perches.TOY_HOOK, perches.BOUGH.yaw)
loose("ferns", fittings.ferns)
loose("bath", fittings.bath, (0.2, 0, -0.2))
loose("thermostat", fittings.thermostat, THERMOSTAT, -15)
loose("needle", fittings.needle, THERMOSTAT + Vector((-0.004, 0, 0.02)), -15)
loose("rope", fittings.rope)
loose("fanlights", hall.build_fanlights)
loose("bells", fittings.bells, perches.BOUGH.point(0.36, -0.03), perches.BOUGH.yaw)
loose("mirror", fittings.mirror, perches.BOUGH.point(-0.22, -0.03), 5)
for piece in (morsels.seeds, morsels.pellets, morsels.fruit, morsels.husks, morsels.feather):
    loose(piece.__name__, piece)

perches.mark_spots()
marker("heat_lamp", HEAT_LAMP)
for index, lamp in enumerate([perches.LANTERN - Vector((0, 0.14, 0)), *hall.bulbs()]):
    marker(f"lamp_{index}", lamp)
marker("nozzle", fittings.NOZZLE)
export_glb(normals=False)
