"""The lie of the land: a hill above a lake, fields round them, and mountains behind."""

import random
from math import cos, hypot, radians, sin

from mathutils import Vector, noise

from bird.curves import ramp, steps
from kit.mesh import Mesh
from kit.palette import Colour, mix, rgb, vary
from kit.shapes import polygon, skin

Plot = tuple[float, float]

# Heights are from the terrace's deck.
STREET = -11.5
LAKE = -18.0
SUMMIT = (-46, -88)
# Each bay's middle and radii.
BAYS = [((46, -122), (70, 74)), ((112, -70), (72, 48)), ((-5, -172), (62, 30))]

COBBLES = rgb(0x8A786C)
WOODLAND = rgb(0x5E9650)
FIELDS = [rgb(code) for code in (0x8DB655, 0x6FA650, 0xB4C45E, 0xE0C565, 0x7CAE58, 0x9FBE5A)]
# Each range's distance, height, and colours at the foot and at the top.
RANGES = [
    (262, 30, rgb(0x4C8260), rgb(0x5C9068)),
    (325, 47, rgb(0x48708C), rgb(0x56789C)),
    (400, 80, rgb(0x4A68A4), rgb(0x6078B0)),
]


def _noise(x: float, z: float, size: float) -> float:
    return float(noise.noise((x / size, z / size, 1.7)))


def from_shore(x: float, z: float) -> float:
    """About so many metres inland; negative on the lake."""
    nearest = min(
        (hypot((x - a) / across, (z - b) / along) - 1) * min(across, along)
        for (a, b), (across, along) in BAYS
    )
    return nearest + 6 * _noise(x, z, 30)


def from_summit(x: float, z: float) -> float:
    return hypot(x - SUMMIT[0], z - SUMMIT[1])


def ground_height(x: float, z: float) -> float:
    hill = 13 * ramp(58, 10, from_summit(x, z))
    downs = 20 * ramp(105, 230, hypot(x, z)) * (0.6 + _noise(x, z, 70))
    shore = from_shore(x, z)
    bank = LAKE + max(min(shore * 0.4, 0.8), -3)
    return bank + (STREET + hill + downs - bank) * ramp(0, 32, shore)


def site(x: float, z: float) -> Vector:
    return Vector((x, ground_height(x, z), z))


def is_town(x: float, z: float) -> bool:
    return hypot(x, z) < 60 + 14 * _noise(x, z, 25) or from_summit(x, z) < 44


def is_wooded(x: float, z: float) -> bool:
    return _noise(x + 300, z, 34) > 0.2


def _ground_colour(x: float, z: float) -> Colour:
    if is_town(x, z):
        return COBBLES
    return WOODLAND if is_wooded(x, z) else vary(random.choice(FIELDS))


def _bearings(ahead: int) -> list[float]:
    """A full circle, with so many steps where the camera looks and a few behind it."""
    return [radians(turn) for turn in (*steps(70, 290, ahead), *steps(300, 430, 10))]


def build_ground(mesh: Mesh) -> None:
    """Each cell of a crooked web is one field."""

    def corner(radius: float, angle: float) -> Vector:
        x, z = radius * sin(angle), radius * cos(angle)
        return site(x + 7 * _noise(x, z, 19), z + 7 * _noise(z, x, 19))

    radii = [*steps(250, 110, 15), *steps(101, 38, 8), 20, 0]
    rings = [[corner(radius, angle) for angle in _bearings(72)] for radius in radii]
    for outer, inner in zip(rings, rings[1:]):
        for column in range(len(outer) - 1):
            corners = [outer[column], outer[column + 1], inner[column + 1], inner[column]]
            middle = sum(corners, Vector()) / 4
            if any(point.y > LAKE for point in corners):
                with mesh.finish("land"):
                    polygon(mesh, corners, _ground_colour(middle.x, middle.z))


def _slope(bearing: float, share: float, distance: float, height: float) -> Vector:
    """A point so far up a range's face, which spurs and gullies fold."""
    x, z = sin(bearing) * distance, cos(bearing) * distance
    ridges = 1 - 2 * abs(_noise(x, z + height, 105))
    crags = _noise(x + 40 * share, z + 70 * share, 15)
    y = LAKE + height * share * (0.42 + 0.5 * ridges + 0.17 * crags)
    reach = distance - (1 - share) * 42 - 16 * crags
    return Vector((sin(bearing) * reach, y, cos(bearing) * reach))


def build_mountains(mesh: Mesh) -> None:
    bearings = _bearings(140)
    for distance, height, foot, top in RANGES:
        shares = (1, 0.82, 0.6, 0) if height > 40 else (1, 0.6, 0)
        rows = [[_slope(turn, share, distance, height) for turn in bearings] for share in shares]
        colours = [mix(foot, top, share) for share in shares for _ in bearings]
        with mesh.finish("land"):
            skin(mesh, rows, colours, closed=False)
