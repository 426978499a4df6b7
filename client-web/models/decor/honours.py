"""What races and shows put on the loft: rosettes on its posts, and cups on its ledge."""

from math import cos, sin, tau

from mathutils import Vector

from decor.monuments import GOLD, OLD_GOLD
from kit.mesh import Mesh
from kit.objects import marker, part
from kit.palette import CREAM, WALNUT, Colour, mix, rgb, shade
from kit.shapes import arc, ball, box, lathe, polygon, tube
from scenery import loft, terrace

SILKS = {"first": rgb(0xE0301F), "second": rgb(0x2F72D0), "third": rgb(0xFFC61F)}
PLEATS = 18
POSTS = (-0.32, 0.32, -0.96, 0.96, -1.6, 1.6)


def _pleated_ring(mesh: Mesh, radius: float, z: float, silk: Colour) -> None:
    for pleat in range(PLEATS):
        angles = [tau * (pleat + share) / PLEATS for share in (0, 0.5, 1)]
        reaches = (radius * 0.92, radius, radius * 0.92)
        rim = [(reach * cos(way), reach * sin(way), z) for way, reach in zip(angles, reaches)]
        polygon(mesh, [(0, 0, z), *rim], shade(silk, 0.68 if pleat % 2 else 1))


def _rosette(mesh: Mesh, silk: Colour) -> None:
    tail = [(-0.026, 0), (-0.026, -0.23), (0, -0.2), (0.026, -0.23), (0.026, 0)]
    for roll, z in (-11, 0), (11, 0.004):
        with mesh.at((0, 0, z), roll=roll):
            polygon(mesh, [(x, y, 0) for x, y in tail], shade(silk, 0.85))
    _pleated_ring(mesh, 0.1, 0.01, silk)
    _pleated_ring(mesh, 0.068, 0.016, mix(silk, CREAM, 0.15))
    ball(mesh, (0, 0, 0.018), (0.042, 0.042, 0.006), GOLD, 10)
    ball(mesh, (0, 0, 0.024), (0.031, 0.031, 0.006), CREAM, 10)


def _cup(mesh: Mesh) -> None:
    box(mesh, (0, 0.025, 0), (0.15, 0.05, 0.13), WALNUT)
    box(mesh, (0, 0.025, 0.066), (0.08, 0.026, 0.006), GOLD)
    lathe(mesh, [(0.055, 0.05), (0.02, 0.075), (0.014, 0.1), (0.028, 0.115)], OLD_GOLD)
    bowl = [(0.016, 0.115), (0.06, 0.15), (0.08, 0.2), (0.082, 0.26), (0.096, 0.285)]
    lathe(mesh, [*bowl, (0.075, 0.28)], GOLD)
    handle = arc((0.085, 0.21), 0.05, -0.33, 0.28)
    for side in (-1, 1):
        tube(mesh, [(side * x, y, 0) for x, y in handle], 0.009, GOLD)


def add_honours() -> None:
    """One of each as a part, and markers for the places that they go, the best seen first."""
    for place, silk in SILKS.items():
        rosette = Mesh()
        _rosette(rosette, silk)
        part(f"{place}_rosette", rosette)
    cup = Mesh()
    _cup(cup)
    part("cup", cup)

    origin = Vector(terrace.LOFT)
    pins = [(x, top - 0.24, 0.075) for top in (loft.EAVES, loft.EAVES - loft.STOREY) for x in POSTS]
    for index, pin in enumerate(pins):
        marker(f"pin_{index:02}", origin + Vector(pin))
    for index, x in enumerate((0, -0.62, 0.62)):
        marker(f"plinth_{index}", origin + Vector((x, loft.EAVES, 0.08)))
