"""The pigeon: a near and a distant mesh on one rig, with every breed's shape keys and ornaments."""

# gltfpack: -vp 12

from collections.abc import Callable
from dataclasses import fields

import export
from bird.mesh import Mesh
from bird.rig import Rig
from pigeon_body import METRES_PER_UNIT, SKELETON, distant_pigeon, near_pigeon
from pigeon_clips import CLIPS
from pigeon_ornaments import add_distant_ornaments, add_ornaments
from pigeon_shape import Shape


def near(shape: Shape) -> Mesh:
    mesh = near_pigeon(shape)
    add_ornaments(mesh, shape)
    return mesh


def distant(shape: Shape) -> Mesh:
    mesh = distant_pigeon(shape)
    add_distant_ornaments(mesh, shape)
    return mesh


def shape_keys(build: Callable[[Shape], Mesh]) -> dict[str, Mesh]:
    return {key.name: build(Shape(**{key.name: True})) for key in fields(Shape)}


export.empty_scene()
rig = Rig(SKELETON, METRES_PER_UNIT)
for build in near, distant:
    rig.add_mesh(build.__name__, build(Shape()), shape_keys(build))
rig.add_clips(CLIPS)
export.export_glb(normals=False)
