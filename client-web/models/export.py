"""The first and last step of every model's script. Importing this makes a script a model."""

import sys

import bpy


def empty_scene() -> None:
    """Removes Blender's default cube, light and camera."""
    bpy.ops.wm.read_factory_settings(use_empty=True)


def export_glb(normals: bool = True, morph_normals: bool = True) -> None:
    """Writes the scene to the file that build.mjs names.

    Blender's +Z becomes +Y and its -Y becomes +Z. Modifiers are not applied, since that would drop
    shape keys. NLA tracks of one name become one clip. Without normals, a mesh is shaded flat.
    """
    bpy.ops.export_scene.gltf(
        filepath=sys.argv[-1],
        export_format="GLB",
        export_normals=normals,
        export_morph_normal=normals and morph_normals,
        export_colors=True,
        export_texcoords=True,
        export_extras=True,
        export_nla_strips=True,
    )
