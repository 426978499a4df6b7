"""The solids and surfaces that every prop is put together from."""

import random
from collections.abc import Sequence
from math import ceil, cos, pi, sin, tau

from mathutils import Matrix, Vector

from kit.mesh import Mesh, Point
from kit.palette import Colour, shade

Outline = Sequence[tuple[float, float]]

# Long boards are cut this often, to have points for the baked shade to vary across.
SHADE_STEP = 0.62


def polygon(mesh: Mesh, corners: Sequence[Point], colour: Colour | list[Colour]) -> None:
    mesh.add(corners, [range(len(corners))], colour)


def skin(
    mesh: Mesh, rows: Sequence[Sequence[Point]], colour: Colour | list[Colour], closed: bool = True
) -> None:
    """Joins rows of points with quads. Closed rows are rings, and the two ends are capped."""
    width = len(rows[0])
    faces = []
    for start in range(0, (len(rows) - 1) * width, width):
        for column in range(width if closed else width - 1):
            here, beside = start + column, start + (column + 1) % width
            faces.append([here, beside, beside + width, here + width])
    if closed:
        faces.append(list(reversed(range(width))))
        faces.append([(len(rows) - 1) * width + column for column in range(width)])
    mesh.add([point for row in rows for point in row], faces, colour)


def _facing(origin: Vector, direction: Vector) -> Matrix:
    """A frame whose Z runs along the direction, with its X level."""
    along = direction.normalized()
    across = Vector((0, 1, 0)).cross(along) if abs(along.y) < 0.99 else Vector((1, 0, 0))
    up = along.cross(across).normalized()
    axes = Matrix((up.cross(along), up, along)).transposed()
    return Matrix.Translation(origin) @ axes.to_4x4()


def beam(mesh: Mesh, start: Point, end: Point, width: float, height: float, colour: Colour) -> None:
    """A bevelled timber between two points."""
    run = Vector(end) - Vector(start)
    bevel = min(0.018, width * 0.22, height * 0.22)

    def ring(z: float, inset: float) -> Sequence[Point]:
        x, y = width / 2 - inset, height / 2 - inset
        half = [(x, bevel - y), (x, y - bevel), (x - bevel, y), (bevel - x, y)]
        return [(a, b, z) for a, b in half] + [(-a, -b, z) for a, b in half]

    cuts = ceil(run.length / SHADE_STEP)
    span = run.length - 2 * bevel
    body = [ring(bevel + span * cut / cuts, 0) for cut in range(cuts + 1)]
    with mesh.within(_facing(Vector(start), run)):
        skin(mesh, [ring(0, bevel), *body, ring(run.length, bevel)], colour)


def box(mesh: Mesh, centre: Point, size: Point, colour: Colour) -> None:
    """A bevelled box: a beam along its longest side."""
    longest = max(range(3), key=lambda axis: size[axis])
    half = Vector([size[axis] / 2 if axis == longest else 0 for axis in range(3)])
    width, height = [(size[2], size[1]), (size[0], size[2]), (size[0], size[1])][longest]
    beam(mesh, Vector(centre) - half, Vector(centre) + half, width, height, colour)


def block(mesh: Mesh, base: Point, size: Point, colour: Colour, foot: float = 1) -> None:
    """A plain box standing on a point, for what is seen from afar. Its foot may be darker."""
    x, z = size[0] / 2, size[2] / 2
    plan = [(-x, z), (x, z), (x, -z), (-x, -z)]
    with mesh.at(base):
        rows = [[(a, y, b) for a, b in plan] for y in (0, size[1])]
        skin(mesh, rows, [shade(colour, foot)] * 4 + [colour] * 4)


def slab(mesh: Mesh, outline: Outline, depth: float, colour: Colour) -> None:
    """A board sawn to an anticlockwise outline in XY, with its face at Z = 0."""
    skin(mesh, [[(x, y, z) for x, y in outline] for z in (-depth, -depth * 0.2, 0)], colour)


def lathe(mesh: Mesh, profile: Outline, colour: Colour, sides: int = 14, rough: float = 0) -> None:
    """Turns (radius, height) pairs about Y, from the bottom, up the outside."""
    rows = []
    for radius, y in profile:
        radii = [radius * (1 + random.uniform(-rough, rough)) for _ in range(sides)]
        angles = [tau * (side + 0.5) / sides for side in range(sides)]
        rows.append([(r * sin(angle), y, r * cos(angle)) for r, angle in zip(radii, angles)])
    skin(mesh, rows, colour)


def ball(
    mesh: Mesh, centre: Point, radii: Point, colour: Colour, sides: int = 8, rough: float = 0
) -> None:
    rings = max(sides * 2 // 3, 3)
    angles = [pi * (ring + 0.4) / (rings - 0.2) for ring in range(rings)]
    with mesh.within(Matrix.LocRotScale(Vector(centre), None, Vector(radii))):
        lathe(mesh, [(sin(angle), -cos(angle)) for angle in angles], colour, sides, rough)


def tube(mesh: Mesh, path: Sequence[Point], radius: float, colour: Colour, sides: int = 5) -> None:
    points = [Vector(point) for point in path]
    section = [Vector((cos(tau * n / sides), sin(tau * n / sides), 0)) for n in range(sides)]
    heading = points[1] - points[0]
    turn = _facing(points[0], heading).to_quaternion()
    rows = []
    for index, point in enumerate(points):
        onward = points[min(index + 1, len(points) - 1)] - points[max(index - 1, 0)]
        turn = heading.rotation_difference(onward) @ turn
        heading = onward
        rows.append([point + turn @ corner * radius for corner in section])
    skin(mesh, rows, colour)


def arc(
    centre: tuple[float, float], radius: float, start: float, end: float, steps: int = 8
) -> list[tuple[float, float]]:
    """Points of an outline, between two angles given in turns."""
    angles = [tau * (start + (end - start) * step / steps) for step in range(steps + 1)]
    return [(centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)) for angle in angles]


def slack(start: Point, end: Point, sag: float, steps: int = 10) -> list[Vector]:
    """Points along a hanging line."""
    shares = [step / steps for step in range(steps + 1)]
    return [Vector(start).lerp(end, t) - Vector((0, 4 * sag * t * (1 - t), 0)) for t in shares]


def spread(start: float, end: float, count: int) -> list[float]:
    """The middles of so many equal parts."""
    return [start + (end - start) * (index + 0.5) / count for index in range(count)]
