"""The wicker basket that takes birds to a toss, under its striped balloon."""

from math import copysign, cos, sin, tau

from kit.mesh import Mesh
from kit.palette import BRASS, CREAM, HESSIAN, OAK, PINE, RED, STRAW, TEAL, WALNUT, vary
from kit.shapes import ball, box, lathe, skin, tube

HALF_WIDTH, HALF_DEPTH, HEIGHT = 0.56, 0.46, 0.3
STAKES = 32
THROAT = 1.25
ENVELOPE = [(0.2, 0), (0.36, 0.2), (0.6, 0.5), (0.77, 0.82), (0.82, 1.1), (0.76, 1.38)]
CROWN = [(0.58, 1.64), (0.32, 1.8), (0.02, 1.86)]
GORES = 14


def _wall_point(share: float, y: float, out: float = 0) -> tuple[float, float, float]:
    """On a rounded oblong."""
    x, z = (copysign(abs(way) ** 0.45, way) for way in (sin(tau * share), cos(tau * share)))
    return (x * (HALF_WIDTH + out), y, z * (HALF_DEPTH + out))


def _wicker(mesh: Mesh) -> None:
    box(mesh, (0, 0.03, 0), (2 * HALF_WIDTH - 0.14, 0.06, 2 * HALF_DEPTH - 0.14), STRAW)
    for course in range(7):
        weave = [
            _wall_point(stake / STAKES, 0.025 + course * 0.04, 0.012 * (-1) ** (stake + course))
            for stake in range(STAKES + 1)
        ]
        tube(mesh, weave, 0.024, vary(TEAL if course == 4 else PINE, 0.15), 4)
    rim = [_wall_point(stake / STAKES, HEIGHT) for stake in range(STAKES + 1)]
    tube(mesh, rim, 0.032, OAK, 5)
    for x in (-0.27, 0.27):
        box(mesh, (x, HEIGHT / 2 + 0.02, HALF_DEPTH + 0.025), (0.06, HEIGHT + 0.03, 0.03), WALNUT)
        box(mesh, (x, 0.19, HALF_DEPTH + 0.04), (0.08, 0.06, 0.02), BRASS)


def _balloon(mesh: Mesh) -> None:
    for gore in range(GORES):
        rows = []
        for radius, y in ENVELOPE + CROWN:
            seams = [(gore + across / 2, 1 + 0.035 * (across % 2)) for across in range(3)]
            angles = [(tau * at / GORES, radius * bulge) for at, bulge in seams]
            rows.append([(r * sin(angle), y, r * cos(angle)) for angle, r in angles])
        skin(mesh, rows, RED if gore % 2 else CREAM, closed=False)
    lathe(mesh, [(0.2, -0.05), (0.225, -0.02), (0.22, 0.03)], BRASS)
    ball(mesh, (0, 1.88, 0), (0.07, 0.07, 0.07), BRASS)


def build_basket(mesh: Mesh) -> None:
    _wicker(mesh)
    for corner in range(4):
        x, y, z = _wall_point((corner + 0.5) / 4, HEIGHT)
        tube(mesh, [(x, y, z), (x * 0.32, THROAT, z * 0.32)], 0.009, HESSIAN, 4)
    with mesh.at((0, THROAT, 0)):
        _balloon(mesh)
