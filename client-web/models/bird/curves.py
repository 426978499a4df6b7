"""Interpolation, for shapes and for motion."""

from collections.abc import Sequence

from mathutils import Vector

Point = Sequence[float]


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def ramp(start: float, end: float, value: float) -> float:
    """Eases from 0 at `start` to 1 at `end`, which may be the smaller."""
    share = min(1.0, max(0.0, (value - start) / (end - start)))
    return share * share * (3 - 2 * share)


def swell(start: float, peak: float, end: float, value: float) -> float:
    """Eases from 0 up to 1 at `peak`, and back to 0."""
    return ramp(start, peak, value) * ramp(end, peak, value)


def hold(start: float, end: float, phase: float, ease: float = 0.03) -> float:
    """1 from `start` to `end`. Birds move their heads in jerks, so the ease is short."""
    return ramp(start - ease, start, phase) * ramp(end + ease, end, phase)


def steps(start: float, end: float, count: int) -> list[float]:
    """Evenly spaced values, both ends included."""
    return [lerp(start, end, index / (count - 1)) for index in range(count)]


def spline(points: Sequence[Point], at: float) -> Vector:
    """A Catmull-Rom curve that passes through points[n] when `at` is n."""
    knots = [Vector(point) for point in points]
    knots = [2 * knots[0] - knots[1], *knots, 2 * knots[-1] - knots[-2]]
    index = max(0, min(int(at), len(points) - 2))
    before, start, end, after = (knots[index + offset] for offset in range(4))
    t = at - index
    square = 2 * before - 5 * start + 4 * end - after
    cube = 3 * (start - end) + after - before
    return start + ((end - before) * t + square * t**2 + cube * t**3) / 2


def arc(start: Vector, middle: Vector, end: Vector, share: float) -> Vector:
    """The parabola through three points."""
    handle = 2 * middle - (start + end) / 2
    return start.lerp(handle, share).lerp(handle.lerp(end, share), share)
