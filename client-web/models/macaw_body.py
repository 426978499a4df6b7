"""The macaw, upright on a perch that runs along x just under the origin.

The kit builds wings and tails for a level bird, so those are made on a body that has been laid
down, and are then stood up.
"""

from dataclasses import replace
from math import cos, radians, sin

from mathutils import Quaternion, Vector

from bird.curves import lerp, ramp, steps, swell
from bird.eye import add_eye
from bird.feather import POINTED
from bird.loft import BALL, Lathe, Loft, Station, add_tube
from bird.mesh import Mesh, Part, Weights
from bird.skeleton import Skeleton, body_weights
from bird.tail import Tail
from bird.wing import Wing, WingPlan

METRES_PER_UNIT = 0.1
PERCH_RADIUS = 0.175
REARING = radians(47)
STAND_UP = Quaternion((1, 0, 0), -REARING)

STANCE = 0.3
ANKLE = (STANCE, 0.08, 0)
GRIP = (STANCE, -PERCH_RADIUS, 0)
SHOULDER = (0.45, 1.62, 1.45)
WRIST = (2.05, 1.8, 1.8)

SKELETON: Skeleton = {
    "body": ("root", (0, 0.85, -0.1)),
    "crop": ("body", (0, 2.2, 0.4)),
    "neck": ("body", (0, 2.1, 0.2)),
    "nape": ("neck", (0, 2.6, 0.36)),
    "head": ("nape", (0, 3.0, 0.45)),
    "jaw": ("head", (0, 3.1, 0.78)),
    "tail": ("body", (0, 0.3, -0.8)),
    "arm_left": ("body", STAND_UP @ Vector(SHOULDER)),
    "hand_left": ("arm_left", STAND_UP @ Vector(WRIST)),
    "leg_left": ("root", (STANCE, 0.95, 0)),
    "toes_left": ("leg_left", ANKLE),
    "heel_left": ("leg_left", ANKLE),
    "morsel": ("leg_left", GRIP),
}

STATIONS = [
    Station(-1.42, -0.72, -1.33, -0.77, 0.05),
    Station(-1.25, -0.02, -0.8, -0.28, 0.27),
    Station(-1.11, 0.54, -0.38, 0.13, 0.43),
    Station(-0.94, 1.14, 0.08, 0.52, 0.58),
    Station(-0.72, 1.78, 0.55, 1.0, 0.7),
    Station(-0.47, 2.3, 0.85, 1.58, 0.7),
    Station(-0.26, 2.62, 0.93, 2.12, 0.6),
    Station(-0.16, 2.85, 0.9, 2.44, 0.51),
    Station(-0.14, 3.1, 0.91, 2.62, 0.5),
    Station(-0.04, 3.42, 0.94, 2.72, 0.5),
    Station(0.27, 3.73, 0.98, 2.78, 0.47),
    Station(0.72, 3.81, 1.02, 2.84, 0.38),
    Station(1.08, 3.69, 1.06, 2.92, 0.27),
    Station(1.22, 3.48, 1.14, 3.2, 0.03),
]

BEAK = Loft(
    [
        Station(1.02, 3.66, 0.92, 3.02, 0.24),
        Station(1.3, 3.63, 1.14, 3.03, 0.235),
        Station(1.58, 3.46, 1.3, 3.03, 0.19),
        Station(1.73, 3.17, 1.41, 2.97, 0.135),
        Station(1.72, 2.87, 1.5, 2.83, 0.078),
        Station(1.58, 2.58, 1.57, 2.58, 0.004),
    ]
)

JAW = Loft(
    [
        Station(0.74, 3.2, 0.8, 2.72, 0.24),
        Station(1.0, 3.2, 1.04, 2.64, 0.25),
        Station(1.2, 3.1, 1.29, 2.67, 0.2),
        Station(1.36, 3.03, 1.44, 2.82, 0.135),
        Station(1.46, 3.0, 1.47, 2.98, 0.004),
    ]
)

WING = WingPlan(
    leading_edge=[(0.3, 1.62), (1.1, 1.78), (2.0, 2.05), (2.55, 2.12), (3.0, 2.05)],
    trailing_edge=[(0.25, -0.25), (1.3, -0.38), (2.45, -0.28), (4.05, 0.1), (5.3, 1.3)],
    shoulder=SHOULDER,
    primaries=10,
    primary_outline=POINTED,
    primary_half_width=0.25,
    tip_lift=0.12,
)

STREAMER = [(0, 0.6), (0.25, 1), (0.55, 0.92), (0.8, 0.66), (0.95, 0.36), (1, 0.06)]


class FluffedLoft(Loft):
    """The body with every feather raised, except on the bare face."""

    def point(self, along: float, around: float) -> Vector:
        point = super().point(along, around)
        centre = super().point(along, 0).lerp(super().point(along, 1), 0.5)
        return centre + (point - centre) * (1 + 0.17 * swell(0, 5.5, 10.5, along))


def add_leg(left: Mesh) -> None:
    """Feathered trousers, a short shank, and two toes each way around the perch."""

    def hip_to_knee(share: float) -> Weights:
        return {"body": ramp(0.5, 0, share), "leg_left": ramp(0, 0.5, share)}

    thigh = [(0.24, 1.25, -0.05, 0.2), (0.3, 0.8, -0.04, 0.29), (0.3, 0.45, -0.05, 0.21)]
    add_tube(left, Part.THIGH, [*thigh, (STANCE, 0.24, -0.03, 0.08)], hip_to_knee, 9, 12)
    shank = [(STANCE, 0.4, -0.05, 0.085), (STANCE, 0.18, -0.02, 0.085), (STANCE, 0, 0, 0.12)]
    add_tube(left, Part.LEG, shank, lambda _: {"leg_left": 1}, 4, 8)
    for bone, direction in ("toes_left", 1), ("heel_left", -1):
        add_toe(left, {bone: 1}, splay=0.14, reach=radians(105) * direction)
        add_toe(left, {bone: 1}, splay=-0.11, reach=radians(85) * direction)


def add_toe(left: Mesh, weights: Weights, splay: float, reach: float) -> None:
    """`reach` is the angle of the perch that it covers."""

    def around_perch(share: float, radius: float) -> tuple[float, ...]:
        distance = PERCH_RADIUS + lerp(0.06, 0.035, share)
        x = STANCE + splay * ramp(-0.4, 0.9, share)
        up, forward = distance * cos(reach * share), distance * sin(reach * share)
        return (x, up - PERCH_RADIUS, forward, radius)

    toe = [around_perch(share, lerp(0.068, 0.048, share)) for share in steps(0, 1, 4)]
    add_tube(left, Part.LEG, toe, lambda _: weights, 6, 7)
    claw = [around_perch(0.95, 0.042), around_perch(1.2, 0.028), around_perch(1.45, 0.002)]
    add_tube(left, Part.CLAW, claw, lambda _: weights, 3, 5)


def macaw(spread: bool = False, fanned: bool = False, fluffed: bool = False) -> Mesh:
    mesh, left = Mesh(), Mesh()
    skin = FluffedLoft if fluffed else Loft
    body = skin(STATIONS)
    lying = skin(body.turned(STAND_UP.inverted()).stations)

    closed = Tail((0, 0.93, -0.6), 4.6, 3, 0.21, -0.28, arch=0.3, roof=0.9, camber=0.6, taper=0.52)
    tail = replace(closed, half_angle=27, arch=0.2, roof=0.2, camber=0.15) if fanned else closed
    tail.add_to(mesh, 11, STREAMER)
    Wing(WING, lying, spread, folded_length=1.6, folded_bulge=0.15, folded_droop=0.22).add_to(left)
    mesh.turn(STAND_UP)
    left.turn(STAND_UP)

    body.add_to(mesh, Part.BODY, [*steps(0, 5.5, 12), *steps(6, 13, 29)], 32, body_weights)
    BEAK.add_to(mesh, Part.BEAK, steps(0, 5, 21), 18, lambda *_: {"head": 1})
    JAW.add_to(mesh, Part.JAW, steps(0, 4, 13), 18, lambda *_: {"jaw": 1})
    morsel = Lathe(Vector(GRIP) - Vector((0.05, 0.06, 0)), Vector((1, 0, 0)), 0.2, {"morsel": 1})
    morsel.add_to(mesh, Part.MORSEL, [(radius, height * 1.4) for radius, height in BALL], 8)
    add_eye(left, body, (10.6, 0.39), 0.112, 0.1)
    add_leg(left)
    mesh.add_both_sides(left)
    return mesh
