"""The ground: a town in a bowl of fields, with hills all round."""

import random
from math import cos, hypot, sin, tau

from mathutils import noise

from kit.mesh import Mesh
from kit.palette import Colour, mix, rgb, vary
from kit.shapes import skin

STREET = -11.5
TOWN_RADIUS = 100
COBBLES = rgb(0x94806E)
FIELDS = [rgb(code) for code in (0x8FB05C, 0x7AA257, 0xB8BE66, 0xD6C373, 0x66935A)]
FAR_HILLS = rgb(0x5F8688)


def ground_height(x: float, z: float) -> float:
    """The terrace's deck is at 0."""
    distance = hypot(x, z)
    old_town = 7 * max(1 - (hypot(x + 45, z + 80) / 55) ** 2, 0) ** 2
    swell = 0.55 + float(noise.noise((x / 95, z / 95, 1.7)))
    hills = min(max(distance - 85, 0) * 0.15, 44) * swell
    return STREET + old_town + hills


def _ground_colour(distance: float) -> Colour:
    if distance < TOWN_RADIUS - 8:
        return COBBLES
    return mix(vary(random.choice(FIELDS)), FAR_HILLS, (distance - 150) / 130)


def build_ground(mesh: Mesh) -> None:
    radii = [430, 385, 340, 300, 265, 235, 208, 184, 163, 145, 129, 115, 102, 90, 72, 50, 25, 0.1]
    rows, colours = [], []
    for radius in radii:
        plan = [(radius * sin(tau * n / 84), radius * cos(tau * n / 84)) for n in range(85)]
        rows.append([(x, ground_height(x, z), z) for x, z in plan])
        colours += [_ground_colour(radius) for _ in plan]
    skin(mesh, rows, colours, closed=False)
