"""Where birds may stand: enough for the largest loft, the best seen first."""

from typing import NamedTuple

from mathutils import Vector

from kit.mesh import Point
from kit.objects import marker
from scenery import loft, nests, terrace


# Birds walk between spots on the same walkway, and fly between any others.
LANDING_BOARD, BEHIND_TROUGH, YARD = 1, 2, 3
BACK_WALL = terrace.MIDDLE_Z - terrace.HALF_DEPTH


class Spot(NamedTuple):
    """A bird may stroll so far each way along X and Z. Lower ranks fill first."""

    rank: int
    at: Point
    roam_x: float = 0
    roam_z: float = 0
    walkway: int = 0
    nest_box: int = 0
    """The number of the nest box that takes this spot's place, if any does."""
    walled: bool = False
    """A wall is close behind it, or on both sides."""


def _on_loft() -> list[Spot]:
    x, _, z = terrace.LOFT
    spots = []
    for column, middle in enumerate(loft.BOX_MIDDLES):
        odd = column % 2
        sill = (x + middle, loft.FLOOR + loft.STOREY, z + 0.04)
        spots.append(Spot(2 - 2 * odd, sill, nest_box=nests.COLUMNS.index(column) + 1, walled=True))
        spots.append(Spot(3, (x + middle, loft.FLOOR, z + 0.02), walled=True))
    for rank, middle in ((0, -1.3), (2, -0.43), (0, 0.43), (1, 1.3)):
        spots.append(Spot(rank, (x + middle, loft.FLOOR, z + 0.5), 0.14, 0.04, LANDING_BOARD))
    for middle in (-0.36, 0.36):
        spots.append(Spot(2, (x + middle, loft.EAVES, z + 0.1), 0.06, walled=True))
    return spots


def _on_deck() -> list[Spot]:
    x, _, z = terrace.TROUGH
    best = [(-0.7, 0.45), (0, 0.5), (0.85, 0.3), (1.3, -0.35)]
    good = [(-0.35, -0.55), (0.5, -0.55), (0.45, 0.95), (1.45, 0.5)]
    rest = [(-1.45, 0.6), (-0.3, 1.15), (-1.05, 1.1), (-1.9, 1.05), (-2.25, 0.35)]
    out_of_view = [(-3.0, -0.1), (-1.5, 1.9), (-0.5, 1.95), (0.4, 2.05), (-2.2, 1.9), (-2.6, 2.5)]
    out_of_view += [(-1.1, 2.6), (0.2, 2.7)]
    spots = [Spot(2, (terrace.BATH[0] + 0.03, 0.05, terrace.BATH[2] + 0.12), 0.06, 0.06)]
    for rank, offsets in ((0, best), (2, good), (4, rest), (6, out_of_view)):
        for a, b in offsets:
            walkway = YARD if b > 0 else BEHIND_TROUGH
            spots.append(Spot(rank, (x + a, 0, z + b), 0.24, 0.16, walkway))
    return spots


def _on_rails() -> list[Spot]:
    x, _, z = terrace.PERCH_STAND
    rails = terrace.PERCH_RAILS
    spots = [Spot(3, (x + a, y, z + b), 0.08) for y, b in rails for a in (-0.35, 0.35)]
    spots += [Spot(5, (along, terrace.PARAPET, BACK_WALL), 0.1) for along in (-2.7, 3.6)]
    for side in (-1, 1):
        for along in (-0.5, 1.2, 1.9, 2.6, 3.2):
            spots.append(Spot(7, (side * terrace.HALF_WIDTH, terrace.PARAPET, along), 0, 0.1))
    return spots


def mark_spots() -> None:
    spots = sorted(_on_loft() + _on_deck() + _on_rails(), key=lambda spot: spot.rank)
    lasting = [spot for spot in spots if not spot.nest_box]
    assert len(lasting) > 50, "a full loft needs a spot for each bird, and one to hop to"
    for index, spot in enumerate(spots):
        extras = spot._asdict()
        marker(f"spot_{index:02}", extras.pop("at"), **extras)
        if spot.nest_box:
            sill = Vector((spot.at[0], spot.at[1], terrace.LOFT[2]))
            marker(f"nest_{spot.nest_box}", sill + Vector(nests.BOWL))
    x, _, z = terrace.CHIMNEY
    marker("chimney", (x, terrace.CHIMNEY_HEIGHT + 0.1, z + 0.22))
    marker("trap", (2.2, 0, 0.2), yaw=-30)
