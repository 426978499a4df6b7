"""A coloured mesh under construction, with a movable frame to build in."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import radians

from mathutils import Euler, Matrix, Vector

from kit.palette import Colour

Point = Sequence[float]


class Mesh:
    """Faces that share a point are shaded smoothly across it."""

    def __init__(self) -> None:
        self.points: list[Vector] = []
        self.colours: list[Colour] = []
        self.faces: list[list[int]] = []
        self.finishes: list[str] = []
        self.frame = Matrix.Identity(4)
        self._finish = "matte"

    @contextmanager
    def at(
        self, place: Point, yaw: float = 0, pitch: float = 0, roll: float = 0, scale: float = 1
    ) -> Iterator[None]:
        """Builds around another origin, turned by degrees about Y, X and Z."""
        turn = Euler((radians(pitch), radians(yaw), radians(roll)), "ZXY")
        with self.within(Matrix.LocRotScale(Vector(place), turn, Vector((scale,) * 3))):
            yield

    @contextmanager
    def within(self, frame: Matrix) -> Iterator[None]:
        outer = self.frame
        self.frame = outer @ frame
        yield
        self.frame = outer

    @contextmanager
    def finish(self, name: str) -> Iterator[None]:
        """Builds in another of the client's materials, such as "thin", "soft" or "lamp"."""
        outer = self._finish
        self._finish = name
        yield
        self._finish = outer

    def add(
        self,
        points: Sequence[Point],
        faces: Sequence[Sequence[int]],
        colour: Colour | list[Colour],
    ) -> None:
        """Takes faces that wind anticlockwise, and one colour or one for each point."""
        first = len(self.points)
        self.points += [self.frame @ Vector(point) for point in points]
        self.colours += colour if isinstance(colour, list) else [colour] * len(points)
        self.faces += [[first + index for index in face] for face in faces]
        self.finishes += [self._finish] * len(faces)
