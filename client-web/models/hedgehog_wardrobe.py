"""What the hedgehog can wear. Each thing has a place of its own, so all can be worn at once."""

from collections.abc import Callable
from math import copysign, cos, pi, sin, tau

from mathutils import Vector

from bird.curves import lerp, steps
from bird.feather import ROUND, add_feather, vane
from bird.loft import BALL, Lathe, add_tube
from bird.mesh import Mesh, Vertex, Weights
from hedgehog_body import BODY, EYE, Part, body_weights

HEAD: Weights = {"head": 1}
HAT = Lathe(Vector((-0.03, 1.17, 0.78)), Vector((-0.1, 1, 0.42)), 0.42, HEAD)
BAG_AROUND = 0.47


def scarf_along(around: float) -> float:
    """It lies behind the hat, and dips forward under the chin."""
    return lerp(4.4, 6.2, ((1 - cos(around * pi)) / 2) ** 1.3)


def strap_along(around: float) -> float:
    """It passes behind what is carried on the back, and ahead of the hind legs."""
    return lerp(2.35, 3.65, (1 - cos(around * pi)) / 2)


def spine_part(along: float, around: float) -> Part:
    """Spines lean backwards, so those that would pierce a thing grow a little ahead of it."""
    if -0.2 < along - scarf_along(around) < 0.62:
        return Part.UNDER_SCARF
    if (BODY.above(along + 0.2, around, 0.1) - HAT.centre).length < 0.42:
        return Part.UNDER_HAT
    ahead = along - strap_along(around)
    under_bag = abs(around - BAG_AROUND) < 0.13 and -0.5 < ahead < 1
    if under_bag or 0.05 < ahead < 0.4:
        return Part.UNDER_SATCHEL
    return Part.SPINES


def add_band(
    mesh: Mesh, part: Part, along_at: Callable[[float], float], width: float, thickness: float
) -> None:
    """A loop around the body, which rides on the spines and hugs the belly."""
    rows = []
    for around in steps(0, 2, 33):
        lift = lerp(0.02, 0.18 - thickness / 2, min(1, 1 + cos(around * pi)))
        row = []
        for angle in steps(0, tau, 9)[:-1]:
            along = along_at(around) + width * cos(angle)
            point = BODY.above(along, around, lift + thickness * sin(angle))
            row.append(Vertex(point, body_weights(along), part, (around, cos(angle))))
        rows.append(row)
    mesh.add_grid(rows, closed=True)


def add_hat(mesh: Mesh) -> None:
    crown = [(0.02, 0.58), (0.3, 0.56), (0.46, 0.47), (0.52, 0.25), (0.55, 0.03)]
    brim = [(0.62, -0.01), (0.85, -0.03), (1, 0.03), (1, -0.02), (0.55, -0.1), (0.5, -0.25)]
    HAT.add_to(mesh, Part.HAT, crown + brim, 20)


def add_scarf(mesh: Mesh) -> None:
    """Knotted on the right shoulder, with two ends that trail over the spines."""
    add_band(mesh, Part.SCARF, scarf_along, width=0.44, thickness=0.06)
    around = 1.56
    along = scarf_along(around)
    knot = Lathe(BODY.above(along, around, 0.2), Vector((-1, 0, 0)), 0.12, body_weights(along))
    knot.add_to(mesh, Part.SCARF, BALL, 8)
    for drop, length in (0.0, 1.5), (0.15, 1.05):
        shaft = [
            BODY.above(along - length * share, around - drop * share, lift)
            for share, lift in ((0, 0.2), (0.4, 0.29), (1, 0.29))
        ]
        end = vane(shaft, BODY.normal(along, around - drop), 0.1, camber=0.3)
        outline = [(0, 0.5), (0.25, 0.85), (0.5, 1), (0.75, 1), (1, 1.1)]
        add_feather(
            mesh, Part.SCARF, end, outline, lambda at: body_weights(along - length * at), -2
        )


def add_glasses(mesh: Mesh) -> None:
    left = Mesh()
    rim = Lathe(BODY.point(*EYE) + Vector((0.015, 0.025, 0.1)), Vector((0.5, 0.3, 1)), 0.155, HEAD)
    wire = [(1 + 0.085 * cos(angle), 0.085 * sin(angle)) for angle in steps(0, tau, 6)]
    rim.add_to(left, Part.GLASSES, wire, 18)
    inner, outer = rim.point(0.95, 0.25, 0), rim.point(-0.97, 0.2, 0)
    bridge = [inner, Vector((0.04, inner.y + 0.03, inner.z + 0.004)), Vector((0, inner.y, inner.z))]
    bridge[2].y += 0.035
    temple = [outer, BODY.above(6.7, 0.37, 0.05), BODY.above(6.1, 0.36, 0.02)]
    for path in bridge, temple:
        add_tube(left, Part.GLASSES, [(*point, 0.014) for point in path], lambda _: HEAD, 4, 5)
    mesh.add_both_sides(left)


def add_flower(mesh: Mesh) -> None:
    """A daisy, tucked behind the left ear."""
    head = Lathe(Vector((0.56, 1.22, 0.62)), Vector((0.75, 0.45, 0.75)), 0.2, HEAD)
    head.add_to(mesh, Part.FLOWER, [(0.3 * radius, 0.1 + 0.2 * up) for radius, up in BALL], 8)
    for angle in steps(0, tau, 10)[:-1]:
        profile = ((0.1, 0), (0.55, 0.12), (1, 0.1))
        shaft = [head.point(out * cos(angle), out * sin(angle), up) for out, up in profile]
        petal = vane(shaft, head.axis + (shaft[2] - shaft[0]).cross(head.axis), 0.05, camber=0.3)
        add_feather(mesh, Part.FLOWER, petal, ROUND, lambda _: HEAD, rank=2)


def add_satchel(mesh: Mesh) -> None:
    """A bag on the left flank. Its detail is the place on its face, where the flap is painted."""

    def squared(value: float) -> float:
        return copysign(abs(value) ** 0.4, value)

    add_band(mesh, Part.SATCHEL, strap_along, width=0.15, thickness=0.02)
    along = strap_along(BAG_AROUND)
    centre, outward = BODY.above(along, BAG_AROUND, 0.16), BODY.normal(along, 0.45)
    bag = Lathe(centre, outward, 0.3, body_weights(along))
    rows = []
    for reach, height in (0.02, 0.52), (0.6, 0.5), (0.9, 0.42), (1, 0.2), (1, -0.3), (0.8, -0.6):
        row = []
        for angle in steps(0, tau, 21)[:-1]:
            x, y = reach * squared(cos(angle)), reach * squared(sin(angle))
            point = bag.point(x, y * 0.8, height)
            row.append(Vertex(point, bag.weights, Part.SATCHEL, (-1, 0), (x, y)))
        rows.append(row)
    mesh.add_grid(rows, closed=True)


def add_wardrobe(mesh: Mesh) -> None:
    for add in add_hat, add_scarf, add_glasses, add_flower, add_satchel:
        add(mesh)
