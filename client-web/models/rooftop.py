"""The loft on its terrace, its nests and the toss basket, with markers for birds and the Trap."""

# gltfpack: -vp 13 -vc 7

import random
from math import atan2, degrees

from mathutils import Vector

from export import empty_scene, export_glb
from kit.mesh import Mesh
from kit.objects import part
from kit.occlusion import bake_occlusion
from scenery import loft, nests, terrace
from scenery.basket import build_basket
from scenery.spots import mark_spots

random.seed(3)
empty_scene()

fixed = Mesh()
terrace.build_terrace(fixed)
with fixed.at(terrace.LOFT):
    loft.build_loft(fixed)
    for middle in loft.BOX_MIDDLES:
        with fixed.at((middle, loft.FLOOR, -0.12)):
            nests.build_bedding(fixed)
bake_occlusion(fixed, reach=0.7)
part("fixed", fixed)

fittings = Mesh()
nests.build_fittings(fittings)
bake_occlusion(fittings, reach=0.06)
part("fittings", fittings)

shell = Mesh()
nests.build_shell(shell)
part("shell", shell)

basket = Mesh()
build_basket(basket)
part("basket", basket, terrace.MOORING)

washing = Mesh()
terrace.build_washing(washing)
start, end = (Vector(post) for post in terrace.WASHING)
bearing = degrees(atan2(start.z - end.z, end.x - start.x))
part("washing", washing, start.lerp(end, 0.5) - Vector((0, 0.05, 0)), bearing)

mark_spots()
export_glb(normals=False)
