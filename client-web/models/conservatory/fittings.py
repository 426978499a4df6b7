"""The toy, the decorations and the appliances."""

from math import cos, sin, tau

from mathutils import Vector

from conservatory.hall import around, hang
from kit import tropical
from kit.mesh import Mesh
from kit.palette import BLUE, BRASS, CREAM, HESSIAN, IRON, OAK, PINK, RED, SOIL, STONE, STRAW, TEAL
from kit.palette import TERRACOTTA, VIOLET, WATER, WHITE, YELLOW, rgb
from kit.shapes import arc, ball, box, lathe, polygon, slab, spread, tube

BEADS = (RED, YELLOW, TEAL, VIOLET, tropical.ORANGE)
FERN_BASKETS = ((-1.85, 1.6, -0.3), (1.42, 2.08, -1.7), (-0.62, 1.85, -1.85))
ROPE_HOOK = (0.93, 2.1, -1.95)
NOZZLE = (0.42, 1.9, -0.2)


def chew_toy(mesh: Mesh) -> None:
    tube(mesh, [(0, 0, 0), (0, -0.7, 0)], 0.005, HESSIAN)
    for index, colour in enumerate(BEADS):
        with mesh.at((0, -0.42 - index * 0.058, 0), yaw=index * 50, roll=8 * (-1) ** index):
            if index % 2:
                ball(mesh, (0, 0, 0), (0.032,) * 3, colour)
            else:
                box(mesh, (0, 0, 0), (0.1, 0.042, 0.06), colour)
    for yaw in spread(0, 360, 9):
        with mesh.at((0, -0.68, 0), yaw):
            tube(mesh, [(0, 0, 0), (0, -0.04, 0.02), (0, -0.11, 0.03)], 0.005, STRAW, 3)


def rope(mesh: Mesh) -> None:
    """A springy spiral of dyed cotton."""
    turns = [step / 12 for step in range(49)]
    coil = [(0.1 * sin(tau * t), -0.1 - 0.19 * t, 0.1 * cos(tau * t)) for t in turns]
    hang(mesh, ROPE_HOOK)
    with mesh.at(ROPE_HOOK):
        tube(mesh, [(0, 0, 0), coil[0]], 0.008, HESSIAN)
        for index in range(16):
            start, end = index * 3, index * 3 + 4
            tube(mesh, coil[start:end], 0.022, BEADS[index % 5] if index % 2 else CREAM, 6)
        ball(mesh, coil[-1], (0.036,) * 3, RED)


def bells(mesh: Mesh) -> None:
    tube(mesh, [(-0.11, -0.08, 0), (0, 0, 0), (0.11, -0.08, 0)], 0.004, RED, 3)
    tube(mesh, [(-0.13, -0.08, 0), (0.13, -0.08, 0)], 0.011, OAK)
    for x, drop in ((-0.1, 0.2), (0, 0.3), (0.1, 0.23)):
        tube(mesh, [(x, -0.08, 0), (x, -drop, 0)], 0.004, RED, 3)
        with mesh.at((x, -drop, 0)):
            shape = [(0.046, -0.07), (0.032, -0.05), (0.026, -0.015), (0.008, 0)]
            lathe(mesh, shape, BRASS, 10)
            ball(mesh, (0, -0.076, 0), (0.012,) * 3, IRON, 5)


def mirror(mesh: Mesh) -> None:
    """A sunburst frame about a glass with a painted gleam."""
    tube(mesh, [(0, 0, 0), (0, -0.08, 0)], 0.004, RED, 3)
    with mesh.at((0, -0.2, 0)):
        rim = arc((0, 0), 0.1, 0, 1, 16)
        tube(mesh, [(x, y, 0) for x, y in rim], 0.014, BRASS)
        slab(mesh, rim[:-1], 0.01, rgb(0xCDEBF5))
        for shift, width in ((-0.03, 0.026), (0.02, 0.01)):
            gleam = [(-0.03, -0.05), (width - 0.03, -0.05), (width + 0.03, 0.05), (0.03, 0.05)]
            polygon(mesh, [(x + shift, y, 0.002) for x, y in gleam], WHITE)
        for index in range(12):
            with mesh.at((0, 0, 0), roll=index * 30):
                ray = [(-0.022, 0.105), (0.022, 0.105), (0, 0.155)]
                slab(mesh, ray, 0.008, PINK if index % 2 else YELLOW)


def ferns(mesh: Mesh) -> None:
    for x, y, z in FERN_BASKETS:
        hang(mesh, (x, y + 0.42, z))
        with mesh.at((x, y, z)):
            lathe(mesh, [(0.04, -0.14), (0.12, -0.09), (0.15, 0)], TERRACOTTA, 10)
            lathe(mesh, [(0.135, 0), (0.1, 0.015)], SOIL, 8)
            for a, b in arc((0, 0), 0.145, 0, 1, 3)[:3]:
                tube(mesh, [(a, 0, b), (0, 0.42, 0)], 0.004, HESSIAN, 3)
            tropical.fern(mesh, 0.55, 18)


def bath(mesh: Mesh) -> None:
    foot = [(0.16, 0), (0.16, 0.04), (0.06, 0.09), (0.085, 0.17), (0.05, 0.27)]
    basin = [(0.2, 0.32), (0.28, 0.39), (0.28, 0.41), (0.25, 0.41), (0.22, 0.36)]
    lathe(mesh, foot + basin, STONE, 18)
    polygon(mesh, [(x, 0.402, -z) for x, z in arc((0, 0), 0.244, 0, 1, 18)[:-1]], WATER)
    with mesh.at((0.08, 0.41, 0.05), yaw=-50):
        ball(mesh, (0, 0, 0), (0.036, 0.03, 0.05), YELLOW)
        ball(mesh, (0, 0.045, 0.025), (0.025,) * 3, YELLOW)
        ball(mesh, (0, 0.04, 0.053), (0.013, 0.006, 0.014), tropical.ORANGE, 5)


def heat_lamp(mesh: Mesh) -> None:
    """The shade alone, with its mouth on the origin."""
    lathe(mesh, [(0.13, 0), (0.115, 0.05), (0.07, 0.1), (0.03, 0.115)], RED, 14)
    lathe(mesh, [(0.132, -0.008), (0.138, 0), (0.13, 0.01)], CREAM, 14)
    lathe(mesh, [(0.03, 0.11), (0.028, 0.16), (0.008, 0.175)], BRASS, 8)


def mister(mesh: Mesh) -> None:
    """A rose on a pipe that runs up the nearest post and out under the roof."""
    post = around(165, 2.44)
    _, height, _ = NOZZLE
    bend = [Vector(NOZZLE).lerp(post, out) for out in (0.14, 0.04, 0)]
    levels = (height + 0.42, height + 0.36, height + 0.2)
    neck = [(point.x, y, point.z) for point, y in zip(bend, levels)]
    riser = [(post.x, y, post.z) for y in (0, height + 0.3, height + 0.42)]
    tube(mesh, [*riser, *neck, NOZZLE], 0.013, BRASS, 6)
    with mesh.at(NOZZLE):
        lathe(mesh, [(0.06, 0), (0.06, 0.014), (0.014, 0.07)], BRASS, 10)


def thermostat(mesh: Mesh) -> None:
    """A dial that runs from cold on the left to hot on the right."""
    rim = arc((0, 0), 0.11, 0, 1, 16)
    slab(mesh, rim[:-1], 0.04, CREAM)
    tube(mesh, [(x, y, 0) for x, y in rim], 0.014, BRASS)
    for start, colour in ((-0.08, RED), (0.14, tropical.LIME), (0.36, BLUE)):
        band = arc((0, 0), 0.075, start, start + 0.21, 4)
        tube(mesh, [(x, y, 0) for x, y in band], 0.012, colour, 4)
    ball(mesh, (0, 0, 0.01), (0.016,) * 3, IRON, 6)


def needle(mesh: Mesh) -> None:
    slab(mesh, [(-0.01, 0), (0.01, 0), (0, 0.09)], 0.004, IRON)
