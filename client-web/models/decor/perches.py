"""The perches that a keeper buys: a part for each size of loft, named by its number of perches."""

from mathutils import Vector

from kit.carpentry import scallops
from kit.mesh import Mesh, Point
from kit.objects import marker, part
from kit.palette import CREAM, OAK, PINE, STONE, vary
from kit.shapes import ball, beam, box
from scenery import loft, terrace

LEDGE_WIDTH = 0.5
TREE_RAILS = ((0.75, 1.0), (1.25, 0.8), (1.75, 0.55))


def _roof_ledge(mesh: Mesh, x: float) -> Vector:
    """A level board that juts from the slope of the roof. Gives the place to stand on it."""
    roof = loft.RIDGE + 0.1 - loft.RISE * abs(x) / (loft.WIDTH / 2)
    top = Vector(terrace.LOFT) + Vector((x, roof + 0.17, -0.02))
    outwards = 1 if x > 0 else -1
    with mesh.at(top):
        box(mesh, (0, -0.02, 0), (LEDGE_WIDTH, 0.04, 0.36), vary(PINE))
        for z in (-0.14, 0.14):
            box(mesh, (outwards * 0.2, -0.18, z), (0.04, 0.3, 0.04), vary(OAK))
        with mesh.at((-LEDGE_WIDTH / 2, -0.03, 0.185)):
            scallops(mesh, LEDGE_WIDTH, 5, CREAM)
    return top


def _perch_tree(mesh: Mesh, at: Point) -> list[Vector]:
    """A post with three rails. Gives the places to stand on them."""
    with mesh.at(at):
        box(mesh, (0, 0.05, 0), (0.34, 0.1, 0.34), STONE)
        box(mesh, (0, 0.97, 0), (0.07, 1.85, 0.07), CREAM)
        ball(mesh, (0, 1.93, 0), (0.06, 0.06, 0.06), CREAM)
        for y, length in TREE_RAILS:
            box(mesh, (0, y - 0.02, 0.05), (length, 0.04, 0.12), vary(PINE))
            for side in (-1, 1):
                beam(mesh, (0, y - 0.24, 0), (side * 0.22, y - 0.04, 0.03), 0.025, 0.025, OAK)
    ends = [(side * (length / 2 - 0.08), y, 0.05) for y, length in TREE_RAILS for side in (-1, 1)]
    return [Vector(at) + Vector(end) for end in ends[:-1]]


def _add(perches: int, mesh: Mesh, spots: list[Vector], rank: int) -> None:
    part(f"perches_{perches}", mesh)
    for index, spot in enumerate(spots):
        marker(f"spot_perches_{perches}_{index}", spot, rank=rank)


def add_perches() -> None:
    for perches, x in ((16, 1.45), (24, 0.72)):
        mesh = Mesh()
        _add(perches, mesh, [_roof_ledge(mesh, side * x) for side in (-1, 1)], rank=1)
    for perches, at in ((36, (-2.85, 0, 0.15)), (50, (3.3, 0, -1.0))):
        mesh = Mesh()
        _add(perches, mesh, _perch_tree(mesh, at), rank=3)
