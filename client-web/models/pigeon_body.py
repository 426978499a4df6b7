"""The pigeon itself: body, face, wings, tail and legs, near and distant."""

from math import sqrt

from mathutils import Vector

from bird.curves import lerp, ramp, steps
from bird.eye import add_eye
from bird.feather import BLUNT, POINTED
from bird.leg import Leg
from bird.loft import Loft, Station, add_tube
from bird.mesh import Mesh, Part
from bird.skeleton import body_weights, skeleton
from bird.tail import Tail
from bird.wing import Wing, WingPlan
from pigeon_shape import Shape

METRES_PER_UNIT = 0.13
ANKLE = (0.21, 0.065, 0.12)
SHOULDER = (0.4, 1.42, 0.5)
WRIST = (1.45, 1.52, 0.7)

SKELETON = skeleton(SHOULDER, WRIST, ANKLE)

STATIONS = [
    Station(-1.7, 0.72, -1.68, 0.65, 0.05),
    Station(-1.28, 0.93, -1.22, 0.6, 0.22),
    Station(-0.88, 1.15, -0.76, 0.52, 0.37),
    Station(-0.45, 1.39, -0.26, 0.43, 0.51),
    Station(-0.06, 1.59, 0.3, 0.44, 0.59),
    Station(0.17, 1.72, 0.84, 0.72, 0.59),
    Station(0.3, 1.85, 1.14, 1.22, 0.51),
    Station(0.38, 2.01, 1.14, 1.67, 0.39),
    Station(0.42, 2.2, 1.06, 1.99, 0.305),
    Station(0.47, 2.44, 1.05, 2.16, 0.285),
    Station(0.65, 2.65, 1.09, 2.23, 0.275),
    Station(0.95, 2.69, 1.14, 2.27, 0.215),
    Station(1.15, 2.53, 1.19, 2.29, 0.115),
    Station(1.23, 2.38, 1.22, 2.32, 0.02),
]

# What a shape key adds to the stations that it changes.
Changes = dict[int, tuple[float, ...]]
PLUMP: Changes = {
    2: (0, 0.05, 0, -0.03, 0.06),
    3: (0, 0.06, 0, -0.08, 0.1),
    4: (0, 0.04, 0.03, -0.09, 0.13),
    5: (-0.02, 0.02, 0.14, -0.08, 0.14),
    6: (-0.03, 0, 0.19, 0, 0.13),
    7: (-0.03, 0, 0.12, 0, 0.08),
    8: (-0.02, 0, 0.04, 0, 0.03),
}
SHORT_BACK: Changes = {
    0: (0.45, 0.05, 0.45, 0.05, 0),
    1: (0.33, 0.05, 0.3, 0, 0),
    2: (0.18, 0, 0.16, 0, 0),
}
DOMED: Changes = {
    9: (-0.02, 0.02, 0.03, -0.02, 0.02),
    10: (0, 0.05, 0.03, -0.02, 0.025),
    11: (0.05, 0.06, 0.02, -0.02, 0.035),
    12: (0.06, 0.04, 0, 0, 0.035),
}
HATCHLING: Changes = {
    0: (0.68, 0.3, 0.68, 0.28, 0),
    1: (0.4, 0.3, 0.36, 0.04, 0.1),
    2: (0.26, 0.28, 0.2, -0.06, 0.18),
    3: (0.15, 0.18, 0.1, -0.05, 0.18),
    4: (0.04, 0.08, 0.05, -0.06, 0.15),
    5: (-0.03, 0.04, 0.04, -0.1, 0.12),
    6: (-0.06, 0.03, 0.06, -0.08, 0.09),
    7: (-0.06, 0.01, 0.03, -0.03, 0.06),
    8: (-0.02, 0, 0.02, 0, 0.03),
}

# The radius at shares of the length. A squab's beak is fleshy, and swells again at the tip.
BEAK = [(-0.2, 0.085), (0.2, 0.066), (0.55, 0.047), (0.84, 0.031), (1, 0.003)]
SOFT_BEAK = [(-0.2, 0.115), (0.2, 0.09), (0.55, 0.063), (0.84, 0.048), (1, 0.004)]

WING = WingPlan(
    leading_edge=[(0.25, 0.6), (0.85, 0.7), (1.4, 0.9), (1.75, 0.96), (2.05, 0.9)],
    trailing_edge=[(0.2, -0.92), (0.95, -0.96), (1.7, -0.86), (2.7, -0.55), (3.65, 0.2)],
    shoulder=SHOULDER,
    primaries=10,
    primary_outline=POINTED,
    primary_half_width=0.16,
    tip_lift=0.05,
)


class BlownLoft(Loft):
    """A pouter's body, whose crop is blown up until it fills a sphere."""

    CENTRE = Vector((0, 1.54, 1.02))
    RADIUS = 0.77
    GULLET = Vector((0, 1.62, 0.72))

    def point(self, along: float, around: float) -> Vector:
        ray = super().point(along, around) - self.GULLET
        heading, centre = ray.normalized(), self.CENTRE - self.GULLET
        nearest = heading.dot(centre)
        reach = nearest + sqrt(nearest**2 - centre.length_squared + self.RADIUS**2)
        rounded_maximum = (ray.length**12 + reach**12) ** (1 / 12)
        return self.GULLET + heading * lerp(ray.length, rounded_maximum, ramp(10, 8.3, along))


def body_loft(shape: Shape) -> Loft:
    stations = list(STATIONS)
    keys = (
        (shape.plump, PLUMP),
        (shape.short_back, SHORT_BACK),
        (shape.domed, DOMED),
        (shape.hatchling, HATCHLING),
    )
    for changes in (changes for wanted, changes in keys if wanted):
        for index, change in changes.items():
            stations[index] = Station(*(old + more for old, more in zip(stations[index], change)))
    return BlownLoft(stations) if shape.globe else Loft(stations)


def wing(shape: Shape) -> Wing:
    length = 1.45 if shape.long_wings else 1
    size = 0.55 if shape.hatchling else 1
    return Wing(WING, body_loft(shape), shape.spread, length, folded_size=size)


def leg(shape: Shape) -> Leg:
    return Leg(ANKLE, radius=0.046, toe_length=0.33, claw_length=0.06)


def tail(shape: Shape, feather_half_width: float) -> Tail:
    half_angle = 3 + 17 * shape.spread + 28 * shape.fanned + 14 * shape.broad_tail
    if shape.hatchling:
        return Tail((0, 1.05, -0.7), 0.2, 30, feather_half_width / 2, slope=0.3)
    root = (0, 0.85, -1.05 + 0.3 * shape.short_back)
    return Tail(root, 1.35 + 0.35 * shape.long_tail, half_angle, feather_half_width)


def beak_loft(shape: Shape) -> Loft:
    length = 0.32 + 0.28 * shape.long_beak - 0.18 * shape.short_beak - 0.05 * shape.hatchling
    girth = 1.4 if shape.stout_beak else 1
    droop = 0.2 * length + 0.17 * shape.curved_beak + 0.03 * shape.hatchling
    stations = []
    for share, radius in SOFT_BEAK if shape.hatchling else BEAK:
        forward = 1.16 + length * share
        up = 2.355 - droop * share * abs(share)
        half = radius * girth
        stations.append(Station(forward, up + half, forward - 0.01, up - half, half * 0.85))
    return Loft(stations)


def add_wattle(mesh: Mesh, shape: Shape) -> None:
    """One lobe of the white cushion over the nostrils."""
    size = 1 + 2.3 * shape.wattle - 0.3 * shape.hatchling
    middle = beak_loft(shape).point(1.05, 0.17)
    path = []
    for share, radius in zip(steps(-1, 1, 5), (0.004, 0.04, 0.043, 0.028, 0.003)):
        forward = middle.z + share * 0.09 * size**0.6 + 0.05 * (size - 1)
        up = middle.y - share * 0.042 - 0.012 * (size - 1)
        path.append((middle.x * lerp(1.1, 0.7, share) * size**0.7, up, forward, radius * size))
    add_tube(mesh, Part.WATTLE, path, lambda _: {"head": 1}, 7, 7)


def add_jaw_wattle(mesh: Mesh, shape: Shape) -> None:
    """A Carrier's lower lobe, which other breeds keep hidden inside the beak."""
    radius, drop = (0.11, 0.07) if shape.wattle else (0.005, 0)
    profile = ((1.19, 0.02), (1.23, 0.8), (1.31, 1), (1.39, 0.7), (1.43, 0.02))
    path = [(0, 2.33 - drop, forward, radius * girth) for forward, girth in profile]
    add_tube(mesh, Part.WATTLE, path, lambda _: {"head": 1}, 5, 7)


def near_pigeon(shape: Shape) -> Mesh:
    mesh, left = Mesh(), Mesh()
    body = body_loft(shape)
    rings = [*steps(0, 3.5, 7), *steps(4, 13, 28)]
    body.add_to(mesh, Part.BODY, rings, 24, body_weights)
    beak_loft(shape).add_to(mesh, Part.BEAK, [0, 1, 2, 3, 3.5, 4], 8, lambda *_: {"head": 1})
    tail(shape, 0.135).add_to(mesh, 11)
    add_eye(left, body, (10.45, 0.47), 0.088, 1.0 if shape.eye_cere else 0.17)
    add_wattle(left, shape)
    add_jaw_wattle(mesh, shape)
    wing(shape).add_to(left)
    leg(shape).add_to(left)
    mesh.add_both_sides(left)
    return mesh


def distant_pigeon(shape: Shape) -> Mesh:
    mesh, left = Mesh(), Mesh()
    rings = [0, 1.5, 3, 4, 5, 6, 7, 8.5, 10, 11, 12, 13]
    body_loft(shape).add_to(mesh, Part.BODY, rings, 8, body_weights)
    beak_loft(shape).add_to(mesh, Part.BEAK, [0, 4], 4, lambda *_: {"head": 1})
    tail(shape, 0.3).add_to(mesh, 3, BLUNT)
    wing(shape).add_distant_to(left)
    leg(shape).add_shank(left, Part.LEG, 0.06, sides=3)
    mesh.add_both_sides(left)
    return mesh
