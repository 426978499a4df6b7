"""Every decoration, as a part named by its id, the spots that they give, honours and perches."""

# gltfpack: -vp 13 -vc 7

import random

from decor import festive, honours, monuments, paints, perches
from export import empty_scene, export_glb
from kit.mesh import Mesh
from kit.objects import marker, part
from kit.occlusion import bake_occlusion
from scenery import terrace

HUNG = (festive.flower_boxes, festive.bunting, festive.lanterns, monuments.weathervane)
PAINTED = (paints.sage_paint, paints.rose_paint, paints.sky_paint)
STANDING = (monuments.bird_bath, monuments.dovecote, monuments.statue)

random.seed(11)
empty_scene()

for build in (*HUNG, *PAINTED, *STANDING):
    mesh = Mesh()
    build(mesh)
    if build in STANDING:
        bake_occlusion(mesh, reach=0.12)
    decoration = part(build.__name__, mesh)
    if build in PAINTED:
        decoration["paint"] = paints.TINTS[build.__name__]

vane = Mesh()
with vane.finish("thin"):
    monuments.vane(vane)
part("vane", vane, monuments.VANE)

x, _, z = terrace.BATH
marker("spot_bird_bath", (x + 0.45, 0.2, z - 0.22), rank=1)
x, _, z = monuments.DOVECOTE
marker("spot_dovecote", (x + 0.12, monuments.DOVECOTE_LEDGE, z + 0.52), rank=1)

honours.add_honours()
perches.add_perches()

export_glb(normals=False)
