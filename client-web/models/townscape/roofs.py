"""The ways to top a house. Each builds from the top of the walls, with the street towards +Z."""

import random
from dataclasses import replace

from kit.mesh import Mesh
from kit.palette import BLUE, BRASS, BRICK, CREAM, LEAF, OAK, PAVING, PINK, RED, STONE, TERRACOTTA
from kit.palette import VERDIGRIS, DARK_LEAF, WALNUT, WHITE, YELLOW, mix, rgb, shade
from kit.shapes import Outline, arc, block, lathe, polygon, skin, slab, spread, tube

from .facades import SHADOW, House, arch, band, decal, disc, each_side, oblong, pane, window
from .trees import clump

SLATE = rgb(0x76839C)


def pitched(mesh: Mesh, house: House, rise: float, hip: float = 0, verge: float = 0.3) -> None:
    """Its ridge runs along X, and stops short by the hip. The verge overhangs the gables."""
    x, z = house.width / 2 + verge, house.depth / 2 + 0.35
    ridge = x - hip
    colours = [shade(house.tiles, 0.78)] * 2 + [shade(house.tiles, 1.08)] * 2
    for yaw in (0, 180):
        with mesh.at((0, 0, 0), yaw):
            eaves = [(-x, -0.1, z), (x, -0.1, z)]
            with mesh.finish("tiles"):
                polygon(mesh, [*eaves, (ridge, rise, 0), (-ridge, rise, 0)], colours)
                if hip:
                    polygon(mesh, [eaves[1], (x, -0.1, -z), (ridge, rise, 0)], colours[:3])
            edge = [*eaves, (x, -0.1, -z)] if hip else [(-x, rise, 0), *eaves, (x, rise, 0)]
            fascia = [[(a, y - 0.16, b) for a, y, b in edge], edge]
            skin(mesh, fascia, mix(house.tiles, CREAM, 0.6), closed=False)
            if not hip:
                gable = [(-0.75, house.depth / 2), (-0.75, -house.depth / 2)]
                gable += [(0, -house.depth / 2), (rise - 0.05, 0), (0, house.depth / 2)]
                shades = [house.wall] * 3 + [mix(house.wall, SHADOW, 0.35), house.wall]
                polygon(mesh, [(house.width / 2 + 0.02, y, b) for y, b in gable], shades)
    if house.near:
        capping = mix(house.tiles, CREAM, 0.25)
        tube(mesh, [(-ridge, rise, 0), (ridge + 0.01, rise, 0)], 0.13, capping, 4)


def _turned(house: House) -> House:
    return replace(house, width=house.depth, depth=house.width)


def _chimney(mesh: Mesh, house: House, height: float) -> None:
    with mesh.at((random.choice([-0.3, 0.3]) * house.width, 0, -0.8)):
        block(mesh, (0, 0, 0), (0.7, height, 0.5), random.choice([house.wall, BRICK]), 0.35)
        if house.near:
            block(mesh, (0, height, 0), (0.88, 0.1, 0.68), STONE)
            for x in (-0.17, 0.17):
                tube(mesh, [(x, height, 0), (x, height + 0.45, 0)], 0.1, TERRACOTTA, 5)


def _dormer(mesh: Mesh, house: House) -> None:
    """Its face stands on the origin."""
    block(mesh, (0, 0, -0.7), (0.9, 0.95, 1.4), CREAM, foot=0.7)
    pane(mesh, arch(0.5, 0.18, 0.88))
    if house.near:
        with mesh.at((0, 0.98, -0.7), yaw=90, scale=0.4):
            pitched(mesh, replace(house, width=3.5, depth=2.25, wall=CREAM, near=False), 1)


def eaves_front(mesh: Mesh, house: House) -> None:
    pitched(mesh, house, 1.7)
    _chimney(mesh, house, 2.2)
    if house.near:
        for x in spread(-house.width / 2, house.width / 2, 2):
            with mesh.at((x, 0.25, house.depth / 2 - 0.4)):
                _dormer(mesh, house)


def hipped(mesh: Mesh, house: House) -> None:
    pitched(mesh, house, 1.35, hip=min(house.width, house.depth) / 2, verge=0.35)
    _chimney(mesh, house, 1.7)


def gable_front(mesh: Mesh, house: House) -> None:
    with mesh.at((0, 0, 0), yaw=90):
        pitched(mesh, _turned(house), house.width * 0.36)
    with mesh.at((0, 0, house.depth / 2)):
        decal(mesh, disc(0.42, 0.5), WHITE)
        pane(mesh, disc(0.29, 0.5))
    _chimney(mesh, house, 1.9)


def timbered(mesh: Mesh, house: House) -> None:
    """A steep gable of beams and white plaster."""
    half, rise = house.width / 2, house.width * 0.55
    with mesh.at((0, 0, 0), yaw=90):
        pitched(mesh, replace(_turned(house), wall=CREAM), rise)
    for yaw in (0, 180):
        with mesh.at((0, 0, 0), yaw), mesh.at((0, 0, house.depth / 2)):
            for y in (-0.75, -0.1, 1.2):
                decal(mesh, oblong(2 * half * min(1 - y / rise, 1), y, y + 0.13), WALNUT)
            for x in spread(-half, half, 6):
                decal(mesh, oblong(0.12, -0.7, rise * (1 - abs(x) / half), x), WALNUT)
            pane(mesh, oblong(0.56, 0.2, 1.05))
    _chimney(mesh, house, 2.4)


def _show_gable(mesh: Mesh, house: House, right_half: Outline) -> None:
    """A shaped wall that stands proud of each end of a steep roof."""
    with mesh.at((0, 0, 0), yaw=90):
        pitched(mesh, _turned(house), house.width * 0.45, verge=-0.1)
    outline = [*right_half, *((-x, y) for x, y in reversed(right_half))]
    coping = [(x * 1.06, y * 1.06) for x, y in outline]
    for yaw in (0, 180) if house.near else (0,):
        with mesh.at((0, 0, 0), yaw), mesh.at((0, 0, house.depth / 2 + 0.04)):
            if house.near:
                slab(mesh, coping, 0.3, CREAM)
            else:
                decal(mesh, coping, CREAM, layer=0)
            decal(mesh, [(x * 0.97, y) for x, y in outline], house.wall)
            with mesh.at((0, 0.3, 0.04), scale=0.85):
                window(mesh, house)


def stepped_gable(mesh: Mesh, house: House) -> None:
    tread, riser = house.width / 7, house.width / 7.4
    corners = [((3.5 - step) * tread, (step + up) * riser) for step in range(4) for up in (0, 1)]
    _show_gable(mesh, house, corners)


def bell_gable(mesh: Mesh, house: House) -> None:
    half = house.width / 2
    shoulder = arc((1, 0.8), 0.58, 0.75, 0.5, 3)
    crown = arc((0, 0.85), 0.42, 0.02, 0.22, 3)
    _show_gable(mesh, house, [(x * half, y * half) for x, y in [(1, 0), *shoulder, *crown]])


def mansard(mesh: Mesh, house: House) -> None:
    band(mesh, house.width, house.depth, -0.15)
    x, z = house.width / 2, house.depth / 2
    plan = [(-1, 1), (1, 1), (1, -1), (-1, -1)]
    profile = [(0, 0.1), (0.55, 1.6), (1.9, 2.05)]
    rows = [[(a * (x - inset), y, b * (z - inset)) for a, b in plan] for inset, y in profile]
    with mesh.finish("tiles"):
        skin(mesh, rows, [shade(SLATE, light) for light in (0.7, 1.1, 1.25) for _ in plan])
    for across in each_side(mesh, house.width, house.depth):
        for middle in spread(-across / 2 + 0.4, across / 2 - 0.4, 1 + house.near):
            with mesh.at((middle, 0.25, -0.05)):
                _dormer(mesh, replace(house, tiles=SLATE, near=False))
    _chimney(mesh, house, 2.6)


def belvedere(mesh: Mesh, house: House) -> None:
    """An arcaded lookout rises through the roof."""
    pitched(mesh, house, 1.2, hip=min(house.width, house.depth) / 2, verge=0.35)
    lookout = replace(house, width=2.3, depth=2.3)
    block(mesh, (0, 0, 0), (2.3, 2.6, 2.3), house.wall, foot=0.6)
    for _ in each_side(mesh, 2.3, 2.3):
        for x in (-0.5, 0.5):
            pane(mesh, arch(0.6, 1.25, 2.25, x))
    with mesh.at((0, 2.65, 0)):
        pitched(mesh, lookout, 0.8, hip=1.49, verge=0.35)


def turreted(mesh: Mesh, house: House) -> None:
    hipped(mesh, house)
    with mesh.at((house.width / 2 - 0.4, 0, house.depth / 2 - 0.4)):
        lathe(mesh, [(0.3, -3.4), (1.05, -2.4), (1.05, 0.9)], mix(house.wall, CREAM, 0.6), 8)
        lathe(mesh, [(1.35, 0.8), (0.7, 1.6), (0.04, 3.3)], VERDIGRIS, 8)
        tube(mesh, [(0, 3.2, 0), (0, 3.8, 0)], 0.05, BRASS, 3)
        for yaw in range(-90, 181, 90):
            with mesh.at((0, 0, 0), yaw), mesh.at((0, 0, 0.93)):
                pane(mesh, arch(0.45, -0.6, 0.45))


def _washing(mesh: Mesh, half: float) -> None:
    for x in (-half, half):
        tube(mesh, [(x, 0, 0), (x, 1.6, 0)], 0.04, WALNUT, 3)
    tube(mesh, [(-half, 1.5, 0), (half, 1.5, 0)], 0.015, CREAM, 3)
    for x, colour in zip(spread(-half, half, 5), (WHITE, BLUE, WHITE, YELLOW, PINK)):
        drop = random.uniform(0.5, 0.9)
        block(mesh, (x, 1.5 - drop, 0), (half * 0.32, drop, 0.03), colour)


def roof_garden(mesh: Mesh, house: House) -> None:
    """A terrace like the player's own, with a vine on a pergola, a parasol and washing."""
    x, z = house.width / 2, house.depth / 2
    block(mesh, (0, -0.1, 0), (house.width + 0.2, 0.15, house.depth + 0.2), PAVING)
    for across in each_side(mesh, house.width, house.depth):
        block(mesh, (0, 0, -0.05), (across + 0.12, 0.5, 0.22), mix(house.wall, CREAM, 0.7), 0.7)
    for a in (-x + 0.3, -0.2):
        for b in (-z + 0.3, 0.2):
            tube(mesh, [(a, 0, b), (a, 1.7, b)], 0.07, OAK, 3)
            vine = random.choice([LEAF, DARK_LEAF])
            clump(
                mesh,
                (a * 0.8 - 0.2, 1.8, b * 0.8 - 0.2),
                (1.25, 0.4, 1.25),
                vine,
                7 if house.near else 4,
            )
    with mesh.at((x / 2, 0, z / 3)):
        tube(mesh, [(0, 0, 0), (0, 1.6, 0)], 0.035, CREAM, 3)
        rim = arc((0, 0), 1.05, 0, 1, 10)
        for index, ((a, b), (c, d)) in enumerate(zip(rim, rim[1:])):
            polygon(mesh, [(c, 1.45, d), (a, 1.45, b), (0, 1.9, 0)], RED if index % 2 else WHITE)
    if house.near:
        with mesh.at((x / 2, 0, -z + 0.7)):
            _washing(mesh, x / 2 - 0.2)
        for a in spread(-x, 0, 3):
            clump(mesh, (a, 0.6, z - 0.45), (0.36, 0.4, 0.36), random.choice([LEAF, PINK]), 6)
