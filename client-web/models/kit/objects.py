"""Puts meshes, markers and keyframes into Blender's scene, in Blender's axes."""

from collections.abc import Sequence
from math import radians

import bpy
from mathutils import Vector

from kit.mesh import Mesh, Point

# A frame at 24 a second, a position, and degrees of pitch.
Key = tuple[int, Point, float]


def _to_blender(point: Point) -> Vector:
    return Vector((point[0], -point[2], point[1]))


def mesh_data(name: str, mesh: Mesh) -> bpy.types.Mesh:
    data = bpy.data.meshes.new(name)
    data.from_pydata([_to_blender(point) for point in mesh.points], [], mesh.faces)
    finishes = sorted(set(mesh.finishes))
    for finish in finishes:
        data.materials.append(bpy.data.materials.get(finish) or bpy.data.materials.new(finish))
    data.polygons.foreach_set("material_index", [finishes.index(each) for each in mesh.finishes])
    colours = data.color_attributes.new("colour", "FLOAT_COLOR", "POINT")
    colours.data.foreach_set("color", [part for colour in mesh.colours for part in (*colour, 1)])
    data.color_attributes.active_color = colours
    data.color_attributes.render_color_index = 0
    return data


def place(
    name: str, data: bpy.types.Mesh | None, at: Point = (0, 0, 0), yaw: float = 0, scale: float = 1
) -> bpy.types.Object:
    """Objects that share their data are stored once."""
    placed = bpy.data.objects.new(name, data)
    placed.location = _to_blender(at)
    placed.rotation_euler.z = radians(yaw)
    placed.scale = (scale, scale, scale)
    bpy.context.scene.collection.objects.link(placed)
    return placed


def part(name: str, mesh: Mesh, at: Point = (0, 0, 0), yaw: float = 0) -> bpy.types.Object:
    """A mesh that is used once."""
    return place(name, mesh_data(name, mesh), at, yaw)


def marker(name: str, at: Point, yaw: float = 0, **extras: float) -> None:
    """An empty for the client to find by name. The extras reach it as userData."""
    empty = place(name, None, at, yaw)
    for key, value in extras.items():
        empty[key] = value


def animate(target: bpy.types.Object, clip: str, keys: Sequence[Key]) -> None:
    """Adds an object's share of a clip, and leaves it posed as at the first key."""
    for frame, at, pitch in reversed(keys):
        target.location = _to_blender(at)
        target.rotation_euler.x = radians(pitch)
        target.keyframe_insert("location", frame=frame)
        target.keyframe_insert("rotation_euler", frame=frame)
    animation = target.animation_data
    track = animation.nla_tracks.new()
    track.name = clip
    track.strips.new(clip, keys[0][0], animation.action)
    animation.action = None
