"""The hedgehog under its coat: body, face and feet."""

from enum import IntEnum, auto

from mathutils import Vector

from bird.curves import ramp, steps
from bird.loft import BALL, Lathe, Loft, Station, add_tube
from bird.mesh import Mesh, Weights
from bird.skeleton import Skeleton


class Part(IntEnum):
    BODY = 0
    FUR = auto()
    NOSE = auto()
    EYE = auto()
    EAR = auto()
    WHISKER = auto()
    LEG = auto()
    TOE = auto()
    HAT = auto()
    SCARF = auto()
    GLASSES = auto()
    FLOWER = auto()
    SATCHEL = auto()
    SPINES = auto()
    UNDER_HAT = auto()
    """This and the rest are spines that make way for an accessory."""
    UNDER_SCARF = auto()
    UNDER_SATCHEL = auto()


METRES_PER_UNIT = 0.1

# Stations 0 to 5 are the trunk, 6 and 7 the head, and 8 to 11 the snout.
BODY = Loft(
    [
        Station(-1.0, 0.48, -1.0, 0.44, 0.02),
        Station(-0.92, 0.8, -0.92, 0.2, 0.35),
        Station(-0.67, 1.1, -0.69, 0.1, 0.61),
        Station(-0.3, 1.27, -0.33, 0.07, 0.75),
        Station(0.1, 1.29, 0.05, 0.07, 0.75),
        Station(0.48, 1.22, 0.38, 0.11, 0.67),
        Station(0.78, 1.09, 0.68, 0.19, 0.56),
        Station(1.0, 0.9, 0.94, 0.29, 0.42),
        Station(1.12, 0.72, 1.11, 0.38, 0.23),
        Station(1.23, 0.655, 1.25, 0.445, 0.13),
        Station(1.33, 0.645, 1.36, 0.51, 0.075),
        Station(1.37, 0.6, 1.38, 0.58, 0.01),
    ]
)

EYE = (7.2, 0.29)
EAR = (6.05, 0.3)
PAW = (0.34, 0, 0.48)
FOOT = (0.4, 0, -0.45)

SKELETON: Skeleton = {
    "body": ("root", (0, 0.6, -0.1)),
    "hips": ("body", (0, 0.5, -0.2)),
    "chest": ("body", (0, 0.5, 0.05)),
    "back": ("body", (0, 1.42, -0.2)),
    "head": ("chest", (0, 0.62, 0.45)),
    "snout": ("head", (0, 0.56, 1.08)),
    "ear_left": ("head", BODY.point(*EAR)),
    "paw_left": ("chest", (PAW[0], 0.12, PAW[2])),
    "foot_left": ("hips", (FOOT[0], 0.12, FOOT[2])),
}


def body_weights(along: float, _down: float = 0) -> Weights:
    hips, chest = ramp(3.6, 1.2, along), ramp(3, 5, along)
    head, snout = ramp(4.6, 6.4, along), ramp(7.8, 9.6, along)
    return {
        "hips": hips,
        "body": 1 - hips - chest,
        "chest": chest - head,
        "head": head - snout,
        "snout": snout,
    }


def add_face(left: Mesh) -> None:
    gaze = BODY.normal(*EYE) + Vector((0, -0.15, 0.1))
    eye = Lathe(BODY.point(*EYE), gaze, 0.092, {"head": 1})
    bead = [(0.02, 0.6), (0.4, 0.54), (0.72, 0.36), (0.93, 0.1), (1.02, -0.3)]
    eye.add_to(left, Part.EYE, bead, 14)

    ear = Lathe(BODY.above(*EAR, 0.11), Vector((0.6, 0.15, 1)), 0.15, {"ear_left": 1})
    cup = [(0.02, -0.2), (0.5, -0.12), (0.8, 0.14), (1, 0.1), (0.92, -0.25), (0.02, -0.6)]
    ear.add_to(left, Part.EAR, cup, 14)

    for rank in steps(-1, 1, 4):
        root = BODY.point(9.1 + 0.2 * rank, 0.56 - 0.06 * rank)
        middle = root + Vector((0.17, 0.02 + 0.04 * rank, 0.02))
        tip = root + Vector((0.33, 0.1 * rank - 0.01, -0.04))
        path = [(*root, 0.004), (*middle, 0.003), (*tip, 0.001)]
        add_tube(left, Part.WHISKER, path, lambda _: {"snout": 1}, 4, 3)


def add_leg(left: Mesh, sole: Vector, trunk: str, bone: str) -> None:
    """It stretches between the trunk and the foot."""

    def weigh(share: float) -> Weights:
        return {trunk: ramp(0.7, 0, share), bone: ramp(0, 0.7, share)}

    x, _, z = sole
    path = [(x - 0.04, 0.5, z, 0.2), (x, 0.22, z - 0.02, 0.14), (x, 0.085, z, 0.08)]
    path += [(x + 0.01, 0.055, z + 0.1, 0.062), (x + 0.01, 0.045, z + 0.16, 0.01)]
    add_tube(left, Part.LEG, path, weigh, 9, 8)
    for rank in steps(-1, 1, 4):
        reach = 0.24 - 0.04 * rank**2
        toe = [
            (x + 0.035 * rank, 0.055, z + 0.06, 0.032),
            (x + 0.01 + 0.075 * rank, 0.03, z + reach - 0.04, 0.027),
            (x + 0.01 + 0.085 * rank, 0.018, z + reach, 0.004),
        ]
        add_tube(left, Part.TOE, toe, lambda _: {bone: 1}, 3, 5)


def add_body(mesh: Mesh) -> None:
    BODY.add_to(mesh, Part.BODY, [*steps(0, 5.5, 12), *steps(6, 11, 16)], 24, body_weights)
    nose = Lathe(Vector((0, 0.6, 1.37)), Vector((0, 0.2, 1)), 0.08, {"snout": 1})
    nose.add_to(mesh, Part.NOSE, BALL, 12)
    left = Mesh()
    add_face(left)
    add_leg(left, Vector(PAW), "chest", "paw_left")
    add_leg(left, Vector(FOOT), "hips", "foot_left")
    mesh.add_both_sides(left)
