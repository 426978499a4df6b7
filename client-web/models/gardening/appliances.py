"""The lanterns, the heat lamp, the mister and the thermostat."""

from kit import props
from kit.mesh import Mesh, Point
from kit.palette import BLUE, BRASS, CREAM, IRON, RED, VERDIGRIS
from kit.shapes import arc, lathe, tube

# From the foot of its post, which leans it towards +Z.
HEAT_BULB = (0, 0.3, 0.2)
NOZZLE = (0, 0.27, 0)
DIAL = (0, 0.2, 0.012)


def lantern(mesh: Mesh, flame: Point) -> None:
    with mesh.at(flame, scale=0.24), mesh.at((0, 0.27, 0)):
        props.lantern(mesh)


def lantern_post(mesh: Mesh) -> Point:
    """Returns the place of its flame."""
    crook = [(0.0, 0.0), *arc((0.04, 0.3), 0.04, 0.5, 0, 6)]
    tube(mesh, [(x, y, 0) for x, y in crook], 0.004, IRON)
    flame = (0.08, 0.24, 0)
    lantern(mesh, flame)
    return flame


def heat_lamp(mesh: Mesh) -> None:
    """All but its bulb."""
    _, height, reach = HEAT_BULB
    lathe(mesh, [(0.035, 0), (0.03, 0.01), (0.008, 0.022)], IRON, 10)
    crook = [(0.0, 0.0), *arc((reach / 2, height + 0.04), reach / 2, 0.5, 0, 10)]
    tube(mesh, [(0, y, z) for z, y in crook], 0.005, IRON, 6)
    with mesh.at(HEAT_BULB):
        lathe(
            mesh, [(0.056, 0), (0.055, 0.006), (0.04, 0.03), (0.014, 0.044), (0.01, 0.06)], RED, 14
        )


def mister(mesh: Mesh) -> None:
    """A copper standpipe with a tap and a rose."""
    top = NOZZLE[1]
    lathe(mesh, [(0.026, 0), (0.02, 0.01), (0.006, 0.02), (0.005, top - 0.02)], VERDIGRIS, 8)
    lathe(
        mesh,
        [(0.006, top - 0.03), (0.02, top - 0.008), (0.016, top), (0.003, top + 0.004)],
        BRASS,
        10,
    )
    tube(mesh, [(0, 0.09, 0), (0, 0.09, 0.02)], 0.004, BRASS)
    tube(mesh, [(x, y, 0.02) for x, y in arc((0, 0.09), 0.012, 0, 1)], 0.003, BLUE, 4)


def thermostat(mesh: Mesh) -> None:
    """A dial about the origin, from cold on the left to hot on the right."""
    with mesh.at((0, 0, 0), pitch=90):
        lathe(mesh, [(0.036, -0.006), (0.038, 0.008), (0.033, 0.01)], BRASS, 16)
        lathe(mesh, [(0.031, 0.008), (0.031, 0.011), (0.02, 0.0112)], CREAM, 16)
    for start, colour in [(-0.08, RED), (0.14, VERDIGRIS), (0.36, BLUE)]:
        band = arc((0, 0), 0.024, start, start + 0.22, 4)
        tube(mesh, [(x, y, 0.011) for x, y in band], 0.003, colour, 4)


def needle(mesh: Mesh) -> None:
    with mesh.at((0, 0, 0.015)):
        lathe(mesh, [(0.001, -0.006), (0.0035, 0), (0.0006, 0.025)], IRON, 5)
