"""The three balls, each about the origin, and each marked so that its spin shows."""

import random
from math import cos, pi, sin, tau

from kit.mesh import Mesh
from kit.palette import BRASS, CREAM, RED, TEAL, VIOLET, YELLOW, shade, vary
from kit.shapes import arc, ball, skin, tube

RADIUS = 0.042


def striped_ball(mesh: Mesh) -> None:
    with mesh.at((0, 0, 0), pitch=65, scale=RADIUS):
        for panel, colour in enumerate([RED, CREAM, TEAL, CREAM, YELLOW, CREAM]):
            turns = [tau * (panel + step / 3) / 6 for step in range(4)]
            rings = [(sin(pi * ring / 10) + 0.001, -cos(pi * ring / 10)) for ring in range(11)]
            rows = [[(r * sin(a), y, r * cos(a)) for a in turns] for r, y in rings]
            skin(mesh, rows, colour, closed=False)


def _hoop(radius: float, z: float) -> list[tuple[float, float, float]]:
    return [(x, y, z) for x, y in arc((0, 0), radius, 0, 1, 14)]


def yarn_ball(mesh: Mesh) -> None:
    ball(mesh, (0, 0, 0), (RADIUS * 0.88,) * 3, shade(VIOLET, 0.6), 10)
    for band in range(4):
        radius = RADIUS * (0.85 + 0.03 * band)
        with mesh.at((0, 0, 0), band * 50, band * 55):
            for strand in range(-2, 3):
                z = strand * 0.007
                tube(mesh, _hoop((radius**2 - z**2) ** 0.5, z), 0.0036, vary(VIOLET, 0.3), 4)


def jingle_ball(mesh: Mesh) -> None:
    """A cage with a bell inside."""
    ball(mesh, (0, 0, 0), (RADIUS * 0.55,) * 3, BRASS, 10)
    with mesh.at((0, 0, 0), pitch=random.uniform(50, 70)):
        for yaw in range(0, 180, 45):
            with mesh.at((0, 0, 0), yaw):
                tube(mesh, _hoop(RADIUS - 0.003, 0), 0.003, TEAL, 4)
        with mesh.at((0, 0, 0), pitch=90):
            tube(mesh, _hoop(RADIUS - 0.003, 0), 0.004, RED, 4)
