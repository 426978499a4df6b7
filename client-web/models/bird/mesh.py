"""A mesh in the making: grids of vertices that carry what the plumage shader needs to know."""

from dataclasses import dataclass, field, replace
from enum import IntEnum, auto

from mathutils import Quaternion, Vector

Weights = dict[str, float]
Pair = tuple[float, float]


class Part(IntEnum):
    """What a vertex belongs to. The model carries these names to the shader."""

    BODY = 0
    THIGH = auto()
    COVERTS = auto()
    UNDERWING = auto()
    SECONDARY = auto()
    PRIMARY = auto()
    TAIL = auto()
    BEAK = auto()
    WATTLE = auto()
    EYE = auto()
    EYE_CERE = auto()
    LEG = auto()
    CLAW = auto()
    FAN = auto()
    PEAK = auto()
    SHELL = auto()
    HOOD = auto()
    COLLAR = auto()
    FRILL = auto()
    ROSE = auto()
    ROSETTES = auto()
    CURLS = auto()
    GROUSE = auto()
    SLIPPER = auto()
    JAW = auto()
    MORSEL = auto()
    DOWN = auto()
    PIN = auto()


@dataclass(frozen=True)
class Vertex:
    position: Vector
    weights: Weights
    part: IntEnum
    surface: Pair = (0, 0)
    """Where it lies on its part."""
    detail: Pair = (0, 0)
    """Along and across its feather; on the body, forward and up as seen from the side."""

    def mirrored(self) -> "Vertex":
        x, y, z = self.position
        weights = {bone.replace("_left", "_right"): share for bone, share in self.weights.items()}
        return replace(self, position=Vector((-x, y, z)), weights=weights)


@dataclass
class Mesh:
    vertices: list[Vertex] = field(default_factory=list)
    faces: list[list[int]] = field(default_factory=list)

    def add_grid(self, rows: list[list[Vertex]], closed: bool = False) -> None:
        """Joins rows of one length with quads. A closed grid's rows are rings."""
        width = len(rows[0])
        first = len(self.vertices)
        for row in rows:
            self.vertices.extend(row)
        for start in range(first, len(self.vertices) - width, width):
            for column in range(width if closed else width - 1):
                here, beside = start + column, start + (column + 1) % width
                self.faces.append([here, here + width, beside + width, beside])

    def add_cone(self, ring: list[Vertex], tip: Vertex) -> None:
        first, sides = len(self.vertices), len(ring)
        self.vertices.extend([*ring, tip])
        for side in range(sides):
            self.faces.append([first + side, first + (side + 1) % sides, first + sides])

    def turn(self, rotation: Quaternion) -> None:
        """Turns all that has been added so far about the origin."""
        self.vertices = [replace(old, position=rotation @ old.position) for old in self.vertices]

    def add_both_sides(self, left: "Mesh") -> None:
        first = len(self.vertices)
        self.vertices.extend(left.vertices)
        self.faces.extend([first + index for index in face] for face in left.faces)
        first = len(self.vertices)
        self.vertices.extend(vertex.mirrored() for vertex in left.vertices)
        self.faces.extend([first + index for index in reversed(face)] for face in left.faces)
