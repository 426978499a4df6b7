"""What the hedgehog eats, and its dishes. Each thing lies on the origin."""

from math import cos, sin

from gardening.growth import oval_leaf
from kit.mesh import Mesh
from kit.palette import CREAM, LEAF, WALNUT, WATER, Colour, mix, rgb, shade, vary
from kit.shapes import arc, ball, lathe, slab, tube

BERRY = rgb(0xD8345C)
PEEL = rgb(0xD9402F)
FLESH = rgb(0xFBEFC0)
MEALWORM = rgb(0xDDA552)
WING_CASE = rgb(0x2C4E52)


def raspberry(mesh: Mesh, radius: float = 0.011, drupelets: int = 20) -> None:
    with mesh.at((0, radius, 0), scale=radius):
        ball(mesh, (0, 0, 0), (0.85, 1, 0.85), BERRY, 6)
        for index in range(drupelets):
            with mesh.at((0, 0, 0), index * 137.5, -85 + 130 * (index / drupelets) ** 0.7):
                ball(mesh, (0, 0, 0.8), (0.36,) * 3, vary(BERRY, 0.3), 5)


def apple(mesh: Mesh, radius: float) -> None:
    profile = [(0.3, 0), (0.75, 0.3), (1, 0.9), (0.92, 1.45), (0.55, 1.78), (0.1, 1.62)]
    with mesh.at((0, 0, 0), scale=radius):
        lathe(mesh, profile, vary(PEEL, 0.2), 9)
        tube(mesh, [(0, 1.6, 0), (0.12, 2.2, 0)], 0.06, WALNUT, 3)
        with mesh.at((0.08, 2, 0), 70, -15):
            oval_leaf(mesh, 0.9, LEAF)


def apple_slice(mesh: Mesh) -> None:
    rim = arc((0, 0), 0.021, 0, 0.5)
    with mesh.at((0, 0.004, 0.006), pitch=-42):
        slab(mesh, rim, 0.007, FLESH)
        tube(mesh, [(x, y, -0.0035) for x, y in rim], 0.004, PEEL, 4)
        ball(mesh, (0, 0.004, 0), (0.003, 0.0018, 0.001), WALNUT, 5)


def mealworm(mesh: Mesh) -> None:
    path = [(0.015 * sin(n * 0.26), 0.006 + n * 0.0007, 0.012 * cos(n * 0.26)) for n in range(13)]
    first = len(mesh.points)
    tube(mesh, path, 0.0038, MEALWORM, 5)
    for index in range(first, len(mesh.points)):
        if (index - first) // 5 % 2 == 0:
            mesh.colours[index] = shade(MEALWORM, 0.5)


def beetle(mesh: Mesh) -> None:
    ball(mesh, (0, 0.008, 0.014), (0.005, 0.004, 0.005), shade(WING_CASE, 0.4), 6)
    for side in (-1, 1):
        ball(mesh, (side * 0.003, 0.009, 0), (0.0065, 0.007, 0.013), WING_CASE, 7)
        for z in (-0.007, 0.0, 0.007):
            leg = [(0, 0.006, z), (side * 0.013, 0.009, z * 1.4), (side * 0.016, 0.002, z * 2)]
            tube(mesh, leg, 0.0008, shade(WING_CASE, 0.3), 3)


def dish(mesh: Mesh, glaze: Colour) -> None:
    """Low enough for a hedgehog's chin. Its floor is at 0.006."""
    lathe(
        mesh, [(0.058, 0), (0.07, 0.008), (0.075, 0.02), (0.066, 0.008), (0.05, 0.002)], glaze, 24
    )
    inside = [(0.075, 0.0195), (0.076, 0.023), (0.07, 0.024), (0.056, 0.007), (0.01, 0.006)]
    lathe(mesh, [(0.04, 0.001), *inside], CREAM, 24)


def water(mesh: Mesh) -> None:
    """The brimming surface. The client lowers and narrows it."""
    lathe(mesh, [(0.068, -0.001), (0.067, 0), (0.01, 0)], mix(WATER, rgb(0x3F9BDC), 0.6), 24)
    for radius, start, end in [(0.05, 0.52, 0.7), (0.036, 0.02, 0.2)]:
        glint = [(x, 0, z) for x, z in arc((0, 0), radius, start, end, 5)]
        tube(mesh, glint, 0.0012, mix(WATER, CREAM, 0.6), 4)
