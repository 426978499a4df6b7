"""The hedgehog's coat: a mantle of spines, and the soft fur that fringes it."""

from collections.abc import Iterator
from math import tau
from random import Random

from mathutils import Quaternion, Vector
from mathutils.kdtree import KDTree

from bird.curves import lerp, ramp
from bird.mesh import Mesh, Pair, Vertex
from hedgehog_body import BODY, EAR, Part, body_weights
from hedgehog_wardrobe import spine_part

SPACING = 0.046
CANDIDATES = 60_000


def into_mantle(along: float, down: float) -> float:
    """Positive among the spines, negative in the fur. The shader draws the same hairline."""
    brow = lerp(6.6, 5.55, ramp(0, 0.5, down))
    skirt = max((0.64 - down) * 1.8, (0.8 - along) * 0.5)
    return min((brow - along) * 0.3, skirt)


def roots(random: Random) -> Iterator[Pair]:
    """Places all over the trunk and head, scattered but never nearer than the spacing."""
    places = [(random.uniform(0.05, 7), random.uniform(0, 2)) for _ in range(CANDIDATES)]
    points = [BODY.point(*place) for place in places]
    tree = KDTree(CANDIDATES)
    for index, point in enumerate(points):
        tree.insert(point, index)
    tree.balance()
    crowded: set[int] = set()
    for index, point in enumerate(points):
        if index not in crowded:
            crowded.update(near for _, near, _ in tree.find_range(point, SPACING))
            yield places[index]


def add_bristle(mesh: Mesh, part: Part, place: Pair, reach: Vector, luck: float) -> None:
    """Its surface is where it grows on the body; its detail is the way to its tip, and its luck."""
    along, around = place
    surface = (round(along * 8) / 8, round(min(around, 2 - around) * 32) / 32)
    weights = body_weights(surface[0])
    root = BODY.above(along, around, -0.02)
    spoke = reach.orthogonal().normalized() * 0.028
    ring = [root + Quaternion(reach, tau * side / 3) @ spoke for side in range(3)]
    mesh.add_cone(
        [Vertex(point, weights, part, surface, (0, luck)) for point in ring],
        Vertex(root + reach, weights, part, surface, (1, luck)),
    )


def add_coat(mesh: Mesh) -> None:
    random = Random(1)
    ear = BODY.point(*EAR)
    for place in roots(random):
        along, down = place[0], min(place[1], 2 - place[1])
        depth = into_mantle(along, down)
        outward = BODY.normal(*place)
        rearward = (BODY.point(along - 0.1, place[1]) - BODY.point(*place)).normalized()
        stray = Vector([random.uniform(-1, 1) for _ in range(3)])
        luck = random.randrange(8) / 8
        from_ear = (BODY.point(along, down) - ear).length
        if depth > 0 and from_ear > 0.1:
            heading = outward + rearward * 0.75 * ramp(0, 1.5, along) + stray * 0.17
            length = lerp(0.2, 0.32, ramp(0, 0.3, depth)) * random.uniform(0.88, 1.12)
            add_bristle(mesh, spine_part(*place), place, heading.normalized() * length, luck)
        elif depth > -0.17:
            heading = outward * 0.7 + rearward + Vector((0, -0.3, 0)) + stray * 0.15
            length = lerp(0.2, 0.11, ramp(0, -0.17, depth))
            add_bristle(mesh, Part.FUR, place, heading.normalized() * length, luck)
