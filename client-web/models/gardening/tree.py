"""The apple tree, and the burrow among its roots. The origin is the middle of the leaf bed."""

import random
from math import cos, pi, sin

from gardening.growth import MOSS, curve, fallen_leaves, limb
from kit.mesh import Mesh
from kit.palette import Colour, mix, rgb, vary
from kit.shapes import skin

EARTH = rgb(0x9A7048)
LANTERN = (-0.2, 0.27, 0.17)

# Arches from the back of the bank, over its lip, and in to the back of the hollow:
# half a width, a height, a depth, and how mossy each is.
_ARCHES = [
    (0.02, 0.02, -0.5, 1.0),
    (0.26, 0.2, -0.42, 1.0),
    (0.36, 0.31, -0.22, 1.0),
    (0.33, 0.31, -0.06, 1.0),
    (0.26, 0.285, 0.04, 1.0),
    (0.19, 0.25, 0.07, 0.0),
    (0.165, 0.225, 0.04, 0.0),
    (0.17, 0.22, -0.06, 0.0),
    (0.13, 0.18, -0.15, 0.0),
    (0.01, 0.02, -0.18, 0.0),
]

# The end of each bough, and the size of the clump of leaves on it.
CROWN = [
    ((-0.5, 0.76, -0.08), 0.22),
    ((0.44, 0.82, -0.02), 0.2),
    ((-0.2, 0.86, 0.1), 0.22),
    ((0.14, 0.92, 0.08), 0.22),
    ((-0.3, 0.92, -0.5), 0.28),
    ((0.28, 0.92, -0.46), 0.28),
    ((-0.02, 1.14, -0.2), 0.32),
    ((-0.42, 1.04, -0.18), 0.24),
    ((0.36, 1.08, -0.2), 0.22),
]


def _bank(mesh: Mesh) -> None:
    angles = [pi * step / 16 for step in range(17)]
    rows = []
    colours: list[Colour] = []
    for half_width, height, z, moss in _ARCHES:
        lumps = [random.uniform(0.96, 1.04) for _ in angles]
        rows.append(
            [
                (half_width * cos(a) * r, height * abs(sin(a)) ** 0.8 * r, z)
                for a, r in zip(angles, lumps)
            ]
        )
        colours += [vary(mix(EARTH, MOSS, moss), 0.2) for _ in angles]
    skin(mesh, rows, colours, closed=False)


def _roots(mesh: Mesh) -> None:
    for side in (-1, 1):
        arch = [(0.0, 0.52, -0.18), (0.03, 0.22, 0.06), (0.22, 0.33, 0.08), (0.21, -0.02, 0.14)]
        flank = [(0.0, 0.52, -0.18), (0.1, 0.24, -0.12), (0.34, 0.26, -0.04), (0.39, -0.02, 0.03)]
        rear = [(0.0, 0.5, -0.18), (0.14, 0.3, -0.24), (0.38, 0.3, -0.28), (0.44, -0.02, -0.36)]
        toe = [(0.2, 0.12, 0.1), (0.22, 0.03, 0.12), (0.25, 0.02, 0.16), (0.33, -0.005, 0.2)]
        for controls, thick in [(arch, 0.056), (flank, 0.06), (rear, 0.06), (toe, 0.022)]:
            limb(mesh, curve([(side * x, y, z) for x, y, z in controls], 11), thick, thick * 0.36)


def build_tree(mesh: Mesh) -> None:
    """All but its leaves and apples."""
    _bank(mesh)
    _roots(mesh)
    trunk = [(0, 0.26, -0.18), (0.01, 0.42, -0.18), (-0.02, 0.52, -0.18), (-0.02, 0.7, -0.18)]
    limb(mesh, curve(trunk), 0.135, 0.07, 18)
    for (x, y, z), _ in CROWN[:7]:
        bough = [(-0.02, 0.52, -0.18), (x * 0.2, 0.68, -0.18), (x * 0.7, y - 0.16, z), (x, y, z)]
        limb(mesh, curve(bough, 7), 0.05, 0.016, 7)
    x, y, z = LANTERN
    twig = [
        (-0.06, 0.34, -0.03),
        (-0.1, 0.37, 0.05),
        (x, y + 0.1, z - 0.04),
        (x, y + 0.06, z + 0.01),
    ]
    limb(mesh, curve(twig, 6), 0.012, 0.004, 5)
    fallen_leaves(mesh, 0.11, 90, tilt=38)
