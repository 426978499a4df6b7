"""The loft on its terrace, with markers for the birds and the Trap."""

# gltfpack: -vp 13 -vc 7

import random
from math import atan2, degrees

from mathutils import Vector

from export import empty_scene, export_glb
from kit.mesh import Mesh
from kit.objects import part
from kit.occlusion import bake_occlusion
from scenery import loft, terrace
from scenery.spots import mark_spots

random.seed(3)
empty_scene()

fixed = Mesh()
terrace.build_terrace(fixed)
with fixed.at(terrace.LOFT):
    loft.build_loft(fixed)
bake_occlusion(fixed, reach=0.7)
part("fixed", fixed)

vane = Mesh()
loft.build_vane(vane)
part("vane", vane, Vector(terrace.LOFT) + Vector(loft.VANE))

washing = Mesh()
terrace.build_washing(washing)
start, end = (Vector(post) for post in terrace.WASHING)
bearing = degrees(atan2(start.z - end.z, end.x - start.x))
part("washing", washing, start.lerp(end, 0.5) - Vector((0, 0.05, 0)), bearing)

mark_spots()
export_glb(normals=False)
