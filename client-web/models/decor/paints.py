"""The paints. The client tints the woodwork; each also brings its own pictures for the gable."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import cos, sin, tau

from kit.mesh import Mesh
from kit.palette import CREAM, DARK_LEAF, RED, WHITE, YELLOW, Colour, mix
from kit.plants import blossom
from kit.shapes import Outline, arc, polygon, spread
from scenery import loft, terrace

TINTS = {"sage_paint": 0xA9BF85, "rose_paint": 0xF0A3A6, "sky_paint": 0x86BBEE}
WINDOW_RADIUS = 0.22

LEAF_SHAPE = [(0, 0), (0.3, -0.2), (0.65, -0.18), (1, 0), (0.65, 0.18), (0.3, 0.2)]
HEART = [(0, -1), *arc((0.45, 0.3), 0.5, -0.1, 0.42, 6), *arc((-0.45, 0.3), 0.5, 0.08, 0.6, 6)]
STAR = [
    ((1 - n % 2 * 0.55) * -sin(tau * n / 10), (1 - n % 2 * 0.55) * cos(tau * n / 10))
    for n in range(10)
]
CLOUD = [
    *arc((0.62, 0), 0.34, 0, 0.33, 5),
    *arc((0.08, 0.16), 0.44, 0.07, 0.43, 7),
    *arc((-0.56, 0), 0.38, 0.17, 0.5, 5),
]


def _stencil(
    mesh: Mesh,
    shape: Outline,
    at: tuple[float, float],
    size: float,
    colour: Colour,
    roll: float = 0,
) -> None:
    with mesh.finish("thin"), mesh.at((*at, 0), roll=roll, scale=size):
        polygon(mesh, [(x, y, 0) for x, y in shape], colour)


@contextmanager
def _on_gable(mesh: Mesh) -> Iterator[None]:
    """About the middle of its round window."""
    with mesh.at(terrace.LOFT), mesh.at((0, loft.EAVES + 0.5, -0.112)):
        yield


def _between_arches(mesh: Mesh, shape: Outline, colour: Colour, roll: float = 0) -> None:
    pitch = loft.WIDTH / len(loft.BOX_MIDDLES)
    with mesh.at(terrace.LOFT), mesh.at((0, 0, 0.05)):
        for x in loft.BOX_MIDDLES[1:]:
            for storey in (1, 2):
                at = (x - pitch / 2, loft.FLOOR + storey * loft.STOREY - 0.15)
                _stencil(mesh, shape, at, 0.06, colour, roll)


def _garland(mesh: Mesh, colour: Colour, bloom: Colour, bloom_radius: float) -> None:
    """A wave of leaves and flowers along the foot of the gable."""
    for side in (-1, 1):
        for index, reach in enumerate(spread(0.02, 1.05, 11)):
            at = (side * reach, -0.33 + 0.04 * cos(reach * 9))
            for splay in (-38, 38):
                _stencil(mesh, LEAF_SHAPE, at, 0.11, colour, 90 - side * 90 + splay)
            if index % 3 == 1:
                with mesh.at((*at, 0.004)):
                    blossom(mesh, bloom_radius, bloom)


def sage_paint(mesh: Mesh) -> None:
    """With daisies, and a wreath round the window."""
    with _on_gable(mesh):
        _garland(mesh, DARK_LEAF, WHITE, 0.065)
        for index, at in enumerate(arc((0, 0), WINDOW_RADIUS + 0.01, 0, 1, 20)[:-1]):
            _stencil(mesh, LEAF_SHAPE, at, 0.12, CREAM, 18 * index + 50)
    _between_arches(mesh, [(2 * x - 1, 2 * y) for x, y in LEAF_SHAPE], CREAM, 90)


def rose_paint(mesh: Mesh) -> None:
    """With roses and hearts."""
    with _on_gable(mesh):
        _garland(mesh, CREAM, RED, 0.07)
        for side in (-1, 1):
            _stencil(mesh, HEART, (side * 0.38, -0.06), 0.1, RED, side * -15)
            _stencil(mesh, HEART, (side * 0.6, -0.14), 0.06, CREAM, side * -25)
    _between_arches(mesh, HEART, CREAM)


def sky_paint(mesh: Mesh) -> None:
    """The window becomes a sun among clouds."""
    with _on_gable(mesh):
        for index, at in enumerate(arc((0, 0), WINDOW_RADIUS - 0.01, 0, 1, 16)[:-1]):
            ray = [(0, -0.3), (1.1 - 0.35 * (index % 2), 0), (0, 0.3)]
            _stencil(mesh, ray, at, 0.14, YELLOW, 22.5 * index)
        for x, y, size in (
            (-0.62, -0.24, 0.22),
            (0.6, -0.2, 0.19),
            (1, -0.42, 0.15),
            (-1.05, -0.43, 0.13),
        ):
            _stencil(mesh, CLOUD, (x, y), size, WHITE)
    _between_arches(mesh, STAR, mix(YELLOW, CREAM, 0.3))
