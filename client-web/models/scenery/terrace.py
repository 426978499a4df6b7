"""The flat roof that the loft stands on, and all that its keeper has put there."""

from math import sin

from kit import plants, props
from kit.carpentry import boards, brick_face, paving
from kit.mesh import Mesh
from kit.palette import BLUE, BRICK, CREAM, OAK, PAVING, PINE, PINK, PLASTER, RED, STONE, TEAL
from kit.palette import BRASS, IRON, TERRACOTTA, WALNUT, WHITE, YELLOW, Colour, mix, vary
from kit.shapes import arc, beam, box, skin, slack, spread, tube

HALF_WIDTH, HALF_DEPTH = 4.6, 3.2
MIDDLE_Z = 0.7
PARAPET = 0.5
LOFT = (-0.45, 0, -1.1)
BATH = (-1.85, 0, 0.4)
MOORING = (0.85, 0, 0.5)
TROUGH = (-0.5, 0, 0.75)
PERCH_STAND = (-3.2, 0, -0.5)
PERCH_RAILS = ((0.45, 0.4), (0.9, 0.0), (1.35, -0.4))
CHIMNEY, CHIMNEY_HEIGHT = (2.35, 0, -2.05), 1.35
WASHING = ((2.95, 2.0, -2.25), (4.4, 2.0, -0.2))


def _parapet(mesh: Mesh, length: float) -> None:
    for x in spread(-length / 2, length / 2, round(length / 0.62)):
        box(mesh, (x, PARAPET - 0.04, 0), (0.61, 0.08, 0.36), vary(STONE, 0.08))
    box(mesh, (0, PARAPET / 2 - 0.09, 0), (length, PARAPET + 0.02, 0.26), PLASTER)
    for yaw in (0, 180):
        with mesh.at((0, 0, 0), yaw), mesh.at((0, 0.02, 0.13)):
            brick_face(mesh, length - 0.4, PARAPET - 0.12, mix(BRICK, PLASTER, 0.2), 0.22)


def _deck(mesh: Mesh) -> None:
    tiles = [PAVING, PAVING, mix(PAVING, TERRACOTTA, 0.3), mix(PAVING, STONE, 0.6)]
    with mesh.at((0, 0, MIDDLE_Z)):
        paving(mesh, 2 * HALF_WIDTH, 2 * HALF_DEPTH, 0.33, tiles)
        for side, (along, out) in enumerate(
            [(HALF_WIDTH, HALF_DEPTH), (HALF_DEPTH, HALF_WIDTH)] * 2
        ):
            with mesh.at((0, 0, 0), yaw=90 * side), mesh.at((0, 0, out)):
                _parapet(mesh, 2 * along)
                box(mesh, (along, 0.25, 0), (0.42, 0.7, 0.42), PLASTER)
                box(mesh, (along, 0.63, 0), (0.52, 0.08, 0.52), STONE)


def _perch_stand(mesh: Mesh) -> None:
    """Rails rise like stairs between two trestles."""
    for x in (-0.7, 0.7):
        beam(mesh, (x, 0, 0.78), (x, 1.42, -0.48), 0.045, 0.06, vary(OAK))
        beam(mesh, (x, 0, -0.8), (x, 1.42, -0.42), 0.045, 0.06, vary(OAK))
    for y, z in PERCH_RAILS:
        box(mesh, (0, y - 0.02, z), (1.6, 0.04, 0.12), vary(PINE))


def _hatch(mesh: Mesh) -> None:
    """The keeper's way up."""
    box(mesh, (0, 0.05, 0), (1.05, 0.1, 1.05), STONE)
    with mesh.at((0, 0.12, 0.45), pitch=-90):
        boards(mesh, 0.9, 0.9, TEAL, 0.18)
        for y in (0.18, 0.72):
            box(mesh, (0.12, y, 0.025), (0.62, 0.05, 0.015), IRON)
        tube(mesh, [(x, y, 0.03) for x, y in arc((-0.3, 0.45), 0.06, 0, 1)], 0.01, BRASS)


def _garden(mesh: Mesh) -> None:
    flowers = [
        ((-2.35, 0, -0.75), 0.17, WHITE, BLUE),
        ((1.55, 0, -1.15), 0.2, RED, TERRACOTTA),
        ((-3.3, 0, 1.5), 0.22, RED, TERRACOTTA),
        ((-4.05, 0, 3.3), 0.28, PINK, TEAL),
        ((3.55, 0, -0.6), 0.2, YELLOW, BLUE),
        ((-HALF_WIDTH, 0.67, MIDDLE_Z - HALF_DEPTH), 0.18, PINK, TERRACOTTA),
        ((HALF_WIDTH, 0.67, MIDDLE_Z - HALF_DEPTH), 0.18, RED, TERRACOTTA),
    ]
    for at, radius, bloom, glaze in flowers:
        with mesh.at(at):
            plants.potted_flowers(mesh, radius, bloom, glaze)
    for at in [(-3.05, 0, 1.95), (3.1, 0, -1.2), (-3.45, 0, 3.5)]:
        with mesh.at(at):
            plants.lavender(mesh, (0, plants.pot(mesh, 0.15), 0))
    with mesh.at((4.05, 0, 0.45)):
        plants.lemon_tree(mesh)


def _stores(mesh: Mesh) -> None:
    with mesh.at((2.1, 0, -1.35), roll=5):
        props.tied_sack(mesh)
    with mesh.at((2.6, 0, -1.15)):
        props.open_sack(mesh)
        props.grain(mesh, 0.5, 40)
    with mesh.at((-3.95, 0, 2.2), yaw=80):
        props.crate(mesh, 0.75, 0.42, 0.5)
        with mesh.at((0.05, 0.42, 0), yaw=-110):
            props.watering_can(mesh, TEAL)
    with mesh.at((-1.3, 0, -1.05), yaw=6):
        props.crate(mesh, 0.7, 0.3, 0.45)


def _lines(mesh: Mesh) -> None:
    for x, y, z in WASHING:
        box(mesh, (x, y / 2 + 0.1, z), (0.07, y + 0.2, 0.07), vary(WALNUT))
    tube(mesh, slack(*WASHING, 0.06), 0.007, CREAM, 3)
    props.festoon(mesh, (LOFT[0] + 1.75, 1.95, -1.2), (4.4, 2.17, -0.2), 8)
    props.festoon(mesh, (LOFT[0] - 1.75, 1.95, -1.2), (-3.6, 2.2, -1.3), 4)


def build_terrace(mesh: Mesh) -> None:
    for build in (_deck, _garden, _stores, _lines):
        build(mesh)
    with mesh.at(PERCH_STAND):
        _perch_stand(mesh)
    with mesh.at((3.5, 0, 2.9)):
        _hatch(mesh)
    with mesh.at(BATH):
        props.bird_bath(mesh)
    with mesh.at(TROUGH):
        props.trough(mesh, 1.1)
        props.grain(mesh, 1.0, 150)
    with mesh.at(CHIMNEY):
        props.chimney(mesh, 0.95, CHIMNEY_HEIGHT, 2)
    with mesh.at((-3.75, 0, -1.8), yaw=20):
        props.water_tank(mesh)


def build_washing(mesh: Mesh) -> None:
    """Cloths pegged along the X axis, to swing about it."""
    cloths: list[tuple[float, float, float, Colour, Colour]] = [
        (-0.8, 0.8, 0.95, WHITE, BLUE),
        (0.0, 0.5, 0.62, YELLOW, WHITE),
        (0.75, 0.7, 0.8, WHITE, RED),
    ]
    for middle, width, drop, ground, stripe in cloths:
        columns = spread(middle - width * 0.56, middle + width * 0.56, 9)
        for top, hem, colour in [(0, 0.7, ground), (0.7, 0.82, stripe), (0.82, 1, ground)]:
            depths = [drop * share for share in (hem, (top + hem) / 2, top)]
            rows = [[(x, -y, sin(x * 16) * y * 0.06) for x in columns] for y in depths]
            with mesh.finish("thin"):
                skin(mesh, rows, colour, closed=False)
        for x in (columns[0] + 0.03, columns[-1] - 0.03):
            box(mesh, (x, 0, 0), (0.02, 0.09, 0.03), PINE)
