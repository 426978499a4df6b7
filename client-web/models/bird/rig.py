"""Hands a bird to Blender: its armature, its clips, and its meshes with their shape keys."""

from collections.abc import Mapping

import bpy
from mathutils import Vector

from .curves import Point
from .mesh import Mesh
from .pose import Clip, Move
from .skeleton import Skeleton

FRAMES_PER_SECOND = 30


class Rig:
    def __init__(self, skeleton: Skeleton, metres_per_unit: float) -> None:
        self.metres_per_unit = metres_per_unit
        self.armature = self._link("rig", bpy.data.armatures.new("rig"))
        bpy.context.scene.render.fps = FRAMES_PER_SECOND
        bpy.context.view_layer.objects.active = self.armature
        bpy.ops.object.mode_set(mode="EDIT")
        self._add_bone("root", None, (0, 0, 0))
        for name, (parent, (x, y, z)) in skeleton.items():
            self._add_bone(name, parent, (x, y, z))
            if name.endswith("_left"):
                twin, twin_parent = (bone.replace("_left", "_right") for bone in (name, parent))
                self._add_bone(twin, twin_parent, (-x, y, z))
        bpy.ops.object.mode_set(mode="OBJECT")

    def add_mesh(self, name: str, mesh: Mesh, shapes: Mapping[str, Mesh]) -> None:
        data = bpy.data.meshes.new(name)
        data.from_pydata([self._place(vertex.position) for vertex in mesh.vertices], [], mesh.faces)
        self._add_uv_sets(data, mesh)
        skin = self._link(name, data)
        skin["parts"] = " ".join(part.name.lower() for part in type(mesh.vertices[0].part))
        skin.parent = self.armature
        skin.modifiers.new("rig", "ARMATURE").object = self.armature
        groups = {bone.name: skin.vertex_groups.new(name=bone.name) for bone in self._bones()}
        for index, vertex in enumerate(mesh.vertices):
            for bone, share in vertex.weights.items():
                groups[bone].add([index], share, "REPLACE")
        skin.shape_key_add(name="basis")
        for shape_name, shape in shapes.items():
            key = skin.shape_key_add(name=shape_name)
            for point, vertex in zip(key.data, shape.vertices, strict=True):
                point.co = self._place(vertex.position)

    def add_clips(self, clips: Mapping[str, Clip]) -> None:
        animation = self.armature.animation_data_create()
        for name, clip in clips.items():
            animation.action = bpy.data.actions.new(name)
            frames = round(clip.seconds * FRAMES_PER_SECOND)
            for frame in range(frames + 1):
                pose = clip.pose_at(frame % frames / frames)
                for bone in self._bones():
                    self._key(bone, pose.get(bone.name, Move()), frame)
            track = animation.nla_tracks.new()
            track.name = name
            track.strips.new(name, 0, animation.action)
        animation.action = None
        for bone in self._bones():
            bone.matrix_basis.identity()

    def _bones(self) -> list[bpy.types.PoseBone]:
        return list(self.armature.pose.bones)

    def _place(self, point: Point) -> Vector:
        x, up, forward = point
        return Vector((x, -forward, up)) * self.metres_per_unit

    def _add_bone(self, name: str, parent: str | None, joint: Point) -> None:
        """Every bone points up, which makes its own axes the bird's."""
        bones = self.armature.data.edit_bones
        bone = bones.new(name)
        bone.head = self._place(joint)
        bone.tail = bone.head + Vector((0, 0, 0.03))
        bone.parent = bones[parent] if parent else None

    def _key(self, bone: bpy.types.PoseBone, move: Move, frame: int) -> None:
        bone.location = Vector(move.shift) * self.metres_per_unit
        bone.rotation_quaternion = move.rotation()
        bone.scale = (move.scale,) * 3
        for channel in "location", "rotation_quaternion", "scale":
            bone.keyframe_insert(channel, frame=frame)

    @staticmethod
    def _link(name: str, data: bpy.types.ID) -> bpy.types.Object:
        created = bpy.data.objects.new(name, data)
        bpy.context.collection.objects.link(created)
        return created

    @staticmethod
    def _add_uv_sets(data: bpy.types.Mesh, mesh: Mesh) -> None:
        sets = {
            "surface": [vertex.surface for vertex in mesh.vertices],
            "detail": [vertex.detail for vertex in mesh.vertices],
            "part": [(float(vertex.part), 0.0) for vertex in mesh.vertices],
        }
        for name, pairs in sets.items():
            layer = data.uv_layers.new(name=name)
            for loop in data.loops:
                u, v = pairs[loop.vertex_index]
                layer.data[loop.index].uv = (u, 1 - v)  # The exporter flips v back.
