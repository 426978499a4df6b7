"""The hedgehog, wearing everything at once. The client leaves out what is not worn."""

# gltfpack: -vp 11 -ar 11

import export
from bird.mesh import Mesh
from bird.rig import Rig
from hedgehog_body import METRES_PER_UNIT, SKELETON, add_body
from hedgehog_clips import CLIPS
from hedgehog_coat import add_coat
from hedgehog_wardrobe import add_wardrobe

mesh = Mesh()
add_body(mesh)
add_coat(mesh)
add_wardrobe(mesh)

export.empty_scene()
rig = Rig(SKELETON, METRES_PER_UNIT)
rig.add_mesh("hedgehog", mesh, {})
rig.add_clips(CLIPS)
export.export_glb(normals=False)
