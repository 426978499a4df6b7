"""What fancy breeds wear. The model holds it all; each bird draws only its own."""

from collections.abc import Sequence
from math import cos, radians, sin

from mathutils import Quaternion, Vector

from bird.curves import Point, lerp, spline, steps
from bird.feather import BLUNT, ROUND, TUFT, add_feather, add_ruff, vane
from bird.mesh import Mesh, Pair, Part, Weights
from bird.skeleton import body_weights
from bird.tail import Tail
from pigeon_body import ANKLE, body_loft, leg, wing
from pigeon_shape import Shape

Sections = Sequence[Sequence[Point]]

# Back along the wing, and out from it.
RINGLET = ((-0.03, 0.01), (0.06, 0.04), (0.105, 0.13), (0.07, 0.22), (0.015, 0.19), (0.025, 0.11))
RIBBON = [(0, 1), (0.22, 1), (0.38, 0.7), (0.54, 0.5), (0.7, 0.38), (0.85, 0.28), (1, 0.1)]

PEAK: Sections = [
    [(0, 1.95, 0.42), (0, 2.42, 0.35), (0, 2.85, 0.36), (0, 2.62, 0.72)],
    [(0.13, 2.1, 0.5), (0.16, 2.4, 0.44), (0.09, 2.68, 0.46), (0.12, 2.55, 0.7)],
    [(0.15, 2.25, 0.6), (0.18, 2.35, 0.58), (0.15, 2.45, 0.6), (0.15, 2.4, 0.65)],
]
SHELL: Sections = [
    [(0, 1.95, 0.42), (0, 2.44, 0.24), (0, 2.9, 0.5), (0, 2.45, 0.56)],
    [(0.18, 1.98, 0.5), (0.28, 2.4, 0.33), (0.26, 2.8, 0.56), (0.15, 2.42, 0.6)],
    [(0.25, 2.06, 0.62), (0.37, 2.28, 0.5), (0.41, 2.5, 0.66), (0.22, 2.32, 0.66)],
    [(0.25, 2.12, 0.7), (0.29, 2.15, 0.7), (0.32, 2.2, 0.76), (0.24, 2.18, 0.72)],
]
HOOD: Sections = [
    [(0, 1.62, 0.1), (0, 2.36, 0.12), (0, 2.85, 0.52), (0, 2.3, 0.5)],
    [(0.28, 1.6, 0.2), (0.4, 2.26, 0.24), (0.33, 2.66, 0.62), (0.18, 2.25, 0.6)],
    [(0.4, 1.55, 0.38), (0.56, 1.98, 0.5), (0.45, 2.2, 0.95), (0.25, 2.05, 0.75)],
    [(0.45, 1.42, 0.55), (0.57, 1.64, 0.82), (0.33, 1.76, 1.27), (0.25, 1.7, 0.9)],
    [(0.4, 1.22, 0.75), (0.39, 1.24, 0.97), (0.18, 1.25, 1.18), (0.2, 1.3, 0.95)],
]
FULL_HOOD: Sections = [
    [(0, 1.55, -0.05), (0, 2.6, -0.12), (0, 3.12, 0.95), (0, 2.3, 0.5)],
    [(0.3, 1.6, 0.1), (0.5, 2.55, 0.12), (0.32, 2.95, 1.02), (0.18, 2.25, 0.6)],
    [(0.4, 1.6, 0.3), (0.72, 2.2, 0.52), (0.44, 2.42, 1.2), (0.25, 2.05, 0.75)],
    [(0.45, 1.48, 0.45), (0.68, 1.72, 0.9), (0.25, 1.82, 1.55), (0.25, 1.7, 0.9)],
    [(0.4, 1.2, 0.7), (0.42, 1.2, 1.02), (0.08, 1.2, 1.28), (0.2, 1.3, 0.95)],
]
COLLAR: Sections = [
    [(0, 1.8, 0.36), (0, 1.95, 0.34), (0, 2.12, 0.38), (0, 2.0, 0.45)],
    [(0.36, 1.6, 0.5), (0.44, 1.95, 0.5), (0.42, 2.32, 0.55), (0.22, 2.05, 0.62)],
    [(0.33, 1.45, 0.9), (0.43, 1.82, 1.0), (0.38, 2.24, 1.08), (0.18, 1.98, 0.9)],
    [(0, 1.35, 1.1), (0.02, 1.72, 1.28), (0.02, 2.1, 1.3), (0, 1.92, 1.02)],
]


def neck_weights(point: Vector) -> Weights:
    """Moves a point as the neck moves at its height."""
    return body_weights(lerp(6, 9, (point.y - 1.53) / 0.77), 0)


def add_fan(
    mesh: Mesh, shape: Shape, feathers: int, half_width: float, outline: Sequence[Pair]
) -> None:
    """A fantail's wheel lies flat here; the breed's carriage stands it up."""
    root = (0, 0.86, -1.2 + 0.3 * shape.short_back)
    half_angle = 55 if shape.spread else 112
    wheel = Tail(root, 1.75, half_angle, half_width, slope=0.1, arch=0.04)
    wheel.add_to(mesh, feathers, outline, Part.FAN)


def add_frill(left: Mesh, shape: Shape) -> None:
    """Feathers that part down the throat and curl outwards."""
    body = body_loft(shape)
    for along in steps(5.8, 7.7, 9):
        size = (1.3 - 0.55 * abs(along - 6.7)) * (1 + 0.12 * sin(along * 14))
        root = body.above(along, 1, -0.03)
        shaft = [
            root + Vector(step) * size
            for step in ((0, 0, 0), (0.09, 0.07, 0.15), (0.25, 0.24, 0.13))
        ]
        place = vane(shaft, (-0.7, 0, 1), 0.085, camber=0.3)
        add_feather(left, Part.FRILL, place, TUFT, lambda _: body_weights(along, 1), along)


def add_whorl(mesh: Mesh, part: Part, centre: Vector, axis: Vector, radius: float) -> None:
    """Feathers that spring from one point of the head like petals."""
    first_petal = axis.orthogonal().normalized() * radius
    for degrees in range(0, 360, 40):
        petal = Quaternion(axis, radians(degrees)) @ first_petal
        shaft = [centre, centre + petal * 0.5 + axis * 0.09, centre + petal + axis * 0.04]
        place = vane(shaft, axis, radius * 0.35, camber=0.4)
        add_feather(mesh, part, place, TUFT, lambda _: {"head": 1}, radians(degrees))


def add_curls(left: Mesh, shape: Shape) -> None:
    """A Frillback's coverts, each rolled up at its tip."""
    shield = wing(shape)
    for row, chord in enumerate(steps(0.14, 0.78, 6)):
        for span in steps(0.12, 0.8, 4):
            span += 0.11 * (row % 2)
            roll = [shield.point(span, chord + back, lift) for back, lift in RINGLET]
            across = (shield.point(span + 0.05, chord) - shield.point(span, chord)).normalized()

            def place(along: float, side: float) -> Vector:
                twist = 0.085 * side + 0.13 * along**2
                return spline(roll, along * (len(roll) - 1)) + across * twist

            weights = shield.weights(span, chord)
            add_feather(left, Part.CURLS, place, RIBBON, lambda _: weights, row + span)


def add_slipper(left: Mesh, shape: Shape) -> None:
    """Quills that fan out from the foot; a flying bird trails them."""
    length = 0.8 if shape.full_muffs else 0.36
    for rank in steps(0, 1, 8):
        angle = radians(lerp(-10, 30, rank) if shape.spread else lerp(-15, 135, rank))
        heading = Vector((sin(angle), 0, cos(angle))) * length * (0.72 + 0.3 * sin(rank * 2.6))
        root = Vector(ANKLE) + Vector((0, 0.09 + 0.05 * rank, -0.02))
        shaft = [root, root + heading * 0.5 - Vector((0, 0.045, 0)), root + heading]
        shaft[2].y = 0.035
        place = vane(shaft, (0.1, 1, -0.1), 0.03 + length * 0.11, camber=0.3)
        add_feather(left, Part.SLIPPER, place, TUFT, lambda _: {"toes_left": 1}, rank)


def add_ornaments(mesh: Mesh, shape: Shape) -> None:
    add_fan(mesh, shape, 23, 0.2, ROUND)
    add_ruff(mesh, Part.PEAK, PEAK, 2, neck_weights)
    add_ruff(mesh, Part.SHELL, SHELL, 7, neck_weights)
    add_ruff(mesh, Part.HOOD, FULL_HOOD if shape.full_hood else HOOD, 12, neck_weights)
    add_ruff(mesh, Part.COLLAR, COLLAR, 8, neck_weights)
    add_whorl(mesh, Part.ROSE, Vector((0, 2.63, 1.07)), Vector((0, 0.78, 0.63)), 0.33)
    left = Mesh()
    add_whorl(left, Part.ROSETTES, Vector((0.35, 2.25, 0.6)), Vector((0.96, 0, 0.28)), 0.21)
    add_frill(left, shape)
    add_curls(left, shape)
    add_slipper(left, shape)
    leg(shape).add_shank(left, Part.SLIPPER, 0.07, sides=7)
    leg(shape).add_shank(left, Part.GROUSE, 0.088, sides=7)
    leg(shape).add_toes(left, Part.GROUSE, 0.058, reach=0.7)
    mesh.add_both_sides(left)


def add_distant_ornaments(mesh: Mesh, shape: Shape) -> None:
    """Only what changes the silhouette."""
    add_fan(mesh, shape, 9, 0.48, BLUNT)
    add_ruff(mesh, Part.PEAK, PEAK, 1, neck_weights)
    add_ruff(mesh, Part.SHELL, SHELL, 1, neck_weights)
    add_ruff(mesh, Part.HOOD, FULL_HOOD if shape.full_hood else HOOD, 2, neck_weights)
