"""Small pieces, of which the client lays out as many as the pet's state calls for."""

import random

from kit.mesh import Mesh
from kit.palette import CREAM, IRON, OAK, RED, STRAW, TERRACOTTA, WALNUT, WHITE, YELLOW, vary
from kit.shapes import ball, box, polygon, tube
from kit.tropical import LIME, ORANGE


def seeds(mesh: Mesh) -> None:
    for index, colour in enumerate((IRON, STRAW, IRON, CREAM, STRAW)):
        with mesh.at((0, 0.002 * index, 0), yaw=index * 72, pitch=random.uniform(-25, 25)):
            ball(mesh, (0, 0, 0.012), (0.006, 0.004, 0.011), colour, 4)


def pellets(mesh: Mesh) -> None:
    for index, colour in enumerate((OAK, TERRACOTTA, OAK)):
        with mesh.at((0, 0.003 * index, 0), yaw=index * 120):
            tube(mesh, [(-0.01, 0, 0.012), (0.01, 0.004, 0.012)], 0.007, vary(colour), 5)


def fruit(mesh: Mesh) -> None:
    box(mesh, (0.012, 0.004, 0), (0.022, 0.018, 0.02), ORANGE)
    box(mesh, (-0.008, 0, -0.014), (0.02, 0.016, 0.018), YELLOW)
    ball(mesh, (-0.01, 0.008, 0.008), (0.011,) * 3, RED, 6)
    ball(mesh, (0.008, 0.002, 0.02), (0.01,) * 3, LIME, 6)


def husks(mesh: Mesh) -> None:
    for index, colour in enumerate((WALNUT, IRON, OAK, WALNUT, IRON, STRAW)):
        with mesh.at((0, 0.004, 0), yaw=index * 137.5), mesh.at((0, 0, 0.02 * index), index * 50):
            ball(mesh, (0, 0, 0), (0.011, 0.006, 0.02), colour, 4)


def feather(mesh: Mesh) -> None:
    """White, to be tinted like the bird that dropped it."""
    vane = [(0.008, -0.05), (0.024, -0.02), (0.026, 0.04), (0.014, 0.085), (0, 0.1)]
    for side in (-1, 1):
        outline = [(side * x + z * z * 2, 0.008 + x * 0.4, z) for x, z in [(0, -0.055), *vane]]
        with mesh.finish("thin"):
            polygon(mesh, outline, WHITE)
    with mesh.finish("thin"):
        tube(mesh, [(0.016, 0.008, -0.09), (0, 0.01, 0), (0.012, 0.01, 0.08)], 0.0025, CREAM, 3)
