"""The macaw. Both coats share the model; the shader tells them apart."""

# gltfpack: -vp 13 -af 20 -ar 11

import export
from bird.rig import Rig
from macaw_body import METRES_PER_UNIT, SKELETON, macaw
from macaw_clips import CLIPS
from macaw_tricks import TRICKS

export.empty_scene()
rig = Rig(SKELETON, METRES_PER_UNIT)
shapes = {key: macaw(**{key: True}) for key in ("spread", "fanned", "fluffed")}
rig.add_mesh("macaw", macaw(), shapes)
rig.add_clips(CLIPS | TRICKS)
export.export_glb(normals=False)
