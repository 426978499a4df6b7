"""What turns a box perch of the upper row into a nest box, and the eggs that lie in it."""

import random
from math import cos, sin, tau

from kit.carpentry import scallops
from kit.mesh import Mesh
from kit.palette import CREAM, OAK, PINE, STRAW, TERRACOTTA, WHITE, mix, shade, vary
from kit.shapes import beam, box, lathe, skin, spread, tube

# The columns that become nest boxes, in the order in which a loft gains them.
COLUMNS = (2, 1, 3, 0, 4)
# From the middle of a box's sill to the middle of its bowl.
BOWL = (-0.11, 0.012, 0.2)


def _straw(mesh: Mesh, radius: float, height: float, count: int) -> None:
    """Stalks that wind round a ring, each a little astray."""
    for index in range(count):
        start = tau * index / count
        path = []
        for step in range(3):
            reach = radius + random.uniform(-0.028, 0.028)
            y = height + random.uniform(-0.014, 0.018)
            path.append((reach * sin(start + step * 0.42), y, reach * cos(start + step * 0.42)))
        tube(mesh, path, 0.0045, vary(mix(STRAW, CREAM, random.random() * 0.4), 0.25), 3)


def build_bedding(mesh: Mesh) -> None:
    """A bed of loose straw about the origin, for a box perch."""
    lathe(mesh, [(0.25, 0), (0.2, 0.025), (0.02, 0.035)], shade(STRAW, 0.9), 10, 0.12)
    _straw(mesh, 0.24, 0.025, 22)
    _straw(mesh, 0.15, 0.04, 10)


def build_fittings(mesh: Mesh) -> None:
    """A shelf on brackets, and a bowl of straw whose foot is the origin."""
    with mesh.at((-BOWL[0], 0, -BOWL[2])):
        for z in spread(0.02, 0.46, 3):
            box(mesh, (0, -0.018, z), (0.61, 0.036, 0.145), vary(PINE, 0.14))
        with mesh.at((-0.305, -0.025, 0.47)):
            scallops(mesh, 0.61, 7, CREAM)
        for x in (-0.29, 0.29):
            beam(mesh, (x, -0.26, 0.04), (x, -0.04, 0.36), 0.025, 0.03, vary(OAK))
    bowl = [(0.13, 0), (0.175, 0.05), (0.185, 0.075), (0.2, 0.078), (0.2, 0.098), (0.17, 0.1)]
    lathe(mesh, [*bowl, (0.15, 0.06)], TERRACOTTA, 18)
    lining = [(0.18, 0.095), (0.165, 0.112), (0.13, 0.098), (0.02, 0.09)]
    lathe(mesh, lining, shade(STRAW, 0.85), 14, 0.06)
    _straw(mesh, 0.17, 0.106, 52)
    _straw(mesh, 0.1, 0.092, 14)
    for _ in range(9):
        with mesh.at((random.uniform(0.1, 0.33), 0.004, random.uniform(0.08, 0.2))):
            with mesh.at((0, 0, 0), yaw=random.uniform(0, 180)):
                tube(mesh, [(-0.05, 0, 0), (0, 0.004, 0.01), (0.05, 0, 0)], 0.004, vary(STRAW), 3)


def build_shell(mesh: Mesh) -> None:
    """The lower half of an egg, with a jagged rim. Turned over about Z, a second one closes it."""
    sides = 14

    def ring(radius: float, y: float, jag: float = 0) -> list[tuple[float, float, float]]:
        angles = [tau * side / sides for side in range(sides)]
        return [
            (radius * sin(angle), y + jag * (side % 2), radius * cos(angle))
            for side, angle in enumerate(angles)
        ]

    outside = [ring(0.008, -0.044), ring(0.022, -0.038), ring(0.034, -0.023), ring(0.039, -0.006)]
    rims = [ring(0.0395, 0.001, 0.008), ring(0.036, 0.001, 0.008)]
    skin(mesh, [*outside, *rims, ring(0.02, -0.032)], mix(WHITE, CREAM, 0.25))
