"""What the hedgehog brings home. Each is about 0.06 m tall, stands on the origin and faces +Z."""

from collections.abc import Callable
from math import cos, sin

from gardening.growth import AUTUMN, oval_leaf
from kit.mesh import Mesh
from kit.palette import BLUE, BRASS, CREAM, OAK, PINE, RED, WALNUT, WHITE, ZINC, mix, rgb, vary
from kit.shapes import arc, ball, box, lathe, slab, spread, tube


def leaf(mesh: Mesh) -> None:
    tube(mesh, [(0, 0, 0), (0, 0.02, 0)], 0.0015, WALNUT, 4)
    for roll, length in [(-75, 0.028), (75, 0.028), (-38, 0.04), (38, 0.04), (0, 0.05)]:
        with mesh.at((0, 0.018, -abs(roll) * 1e-5), roll=roll), mesh.at((0, 0, 0), pitch=-90):
            oval_leaf(mesh, length, mix(AUTUMN[0], RED, 0.6))


def acorn(mesh: Mesh) -> None:
    with mesh.at((0.006, 0, 0), roll=18):
        lathe(mesh, [(0.002, 0), (0.012, 0.008), (0.017, 0.022), (0.016, 0.036)], AUTUMN[0], 10)
        lathe(mesh, [(0.019, 0.03), (0.02, 0.038), (0.013, 0.047), (0.003, 0.05)], WALNUT, 10, 0.06)
        tube(mesh, [(0, 0.048, 0), (0.003, 0.06, 0)], 0.002, WALNUT, 4)


def pinecone(mesh: Mesh) -> None:
    ball(mesh, (0, 0.028, 0), (0.013, 0.028, 0.013), WALNUT, 6)
    for index, y in enumerate(spread(0.005, 0.058, 36)):
        with mesh.at((0, y, 0), index * 137.5, -index):
            out = 0.016 * sin(0.8 + y * 38)
            ball(mesh, (0, 0, out), (0.0065, 0.003, 0.008), vary(OAK, 0.3), 4)


def feather(mesh: Mesh) -> None:
    with mesh.at((0.01, 0, 0), roll=20):
        tube(mesh, [(0, 0, 0.001), (0, 0.066, 0.001)], 0.0012, CREAM, 4)
        edge = [(0.012 * sin(0.3 + n * 0.39) ** 0.6, 0.014 + n * 0.008) for n in range(8)]
        for bar, ((a, low), (b, high)) in enumerate(zip(edge, edge[1:])):
            colour = rgb(0x2F7FE0) if bar % 2 == 0 else mix(BLUE, WHITE, 0.6)
            slab(mesh, [(-a, low), (a, low), (b, high), (-b, high)], 0.001, colour)


def snail_shell(mesh: Mesh) -> None:
    for index in range(24):
        size, angle = 0.92**index, index * 0.55 - 0.9
        centre = (0.019 * size * cos(angle), 0.027 + 0.019 * size * sin(angle), 0.012 * (1 - size))
        ball(mesh, centre, (0.013 * size,) * 3, (PINE, CREAM, OAK)[index % 3], 7)


def marble(mesh: Mesh) -> None:
    ball(mesh, (0, 0.02, 0), (0.02,) * 3, rgb(0x3CC0C8), 12)
    swirl = [
        (sin(n * 0.6) * sin(n * 0.16), -cos(n * 0.16), cos(n * 0.6) * sin(n * 0.16))
        for n in range(20)
    ]
    tube(mesh, [(0.0175 * x, 0.02 + 0.0175 * y, 0.0175 * z) for x, y, z in swirl], 0.0035, WHITE)


def old_key(mesh: Mesh) -> None:
    with mesh.at((0.008, 0, 0), roll=16):
        tube(mesh, [(x, y, 0) for x, y in arc((0, 0.052), 0.011, 0, 1, 10)], 0.0032, ZINC)
        tube(mesh, [(0, 0, 0), (0, 0.042, 0)], 0.0032, ZINC)
        for y in (0.005, 0.015):
            box(mesh, (0.007, y, 0), (0.014, 0.006, 0.004), ZINC)


def locket(mesh: Mesh) -> None:
    heart = [(0.0, 0.0), *arc((0.011, 0.026), 0.012, -0.12, 0.42, 6)]
    slab(mesh, heart + [(-x, y) for x, y in reversed(heart[1:-1])], 0.008, BRASS)
    ball(mesh, (0, 0.02, 0.001), (0.006, 0.006, 0.003), RED, 6)
    tube(mesh, [(x, y, -0.004) for x, y in arc((0, 0.046), 0.014, 0, 1, 10)], 0.0015, BRASS, 4)


FINDS: list[Callable[[Mesh], None]] = [
    leaf,
    acorn,
    pinecone,
    feather,
    snail_shell,
    marble,
    old_key,
    locket,
]
