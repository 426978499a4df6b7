"""The left wing, folded against the body or spread.

Both poses share their coordinates. `span` is 0 at the body, 1 at the wrist and 2 at the tip;
`chord` is 0 at the leading edge and 1 at the tips of the flight feathers. The coverts are one
aerofoil with an upper and an under skin, and the flight feathers grow out from between them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import pi, sin, sqrt

from mathutils import Vector

from .curves import Point, lerp, ramp, spline, steps
from .feather import ROUND, Vane, add_feather, vane
from .loft import Loft
from .mesh import Mesh, Pair, Part, Vertex, Weights

TILT = 0.23
"""A standing bird's back slopes by this many radians, and so does its spread wing."""

SECONDARIES = 9
SECONDARY_ROOT = 0.5

# The folded wing's edges at each half span, as (along, around) on a body of fourteen stations.
FOLDED_FRONT = [(4.3, 0.08), (5.65, 0.42), (4.85, 0.66), (4.6, 0.66), (4.4, 0.6)]
FOLDED_REAR = [(1.2, 0.03), (1.0, 0.27), (1.45, 0.56), (1.6, 0.56), (1.8, 0.5)]
FOLDED_SHOULDER = (5.1, 0.42)


@dataclass(frozen=True)
class WingPlan:
    """The spread wing from above, as (x, z) at each half span, and its primaries."""

    leading_edge: Sequence[Pair]
    trailing_edge: Sequence[Pair]
    shoulder: Point
    primaries: int
    primary_outline: Sequence[Pair]
    primary_half_width: float
    tip_lift: float
    """How far the air bends the primaries up."""


@dataclass(frozen=True)
class Wing:
    plan: WingPlan
    body: Loft
    spread: bool
    folded_length: float = 1.0
    folded_bulge: float = 0.095
    folded_droop: float = 0
    """How steeply the folded primaries slope down to the tail."""
    folded_size: float = 1
    """Below 1, the folded wing shrinks towards the shoulder, and its primaries to nothing."""

    def point(self, span: float, chord: float, lift: float = 0) -> Vector:
        if self.spread:
            return self._spread_point(span, chord) + Vector((0, lift, 0))
        front, rear = spline(FOLDED_FRONT, span * 2), spline(FOLDED_REAR, span * 2)
        along, around = self._shrunk(*front.lerp(rear, chord**1.3))
        fullness = sqrt(ramp(0, 0.26, chord)) * ramp(-0.12, 0.3, span) * ramp(1.5, 0.75, span)
        return self.body.above(along, around, self.folded_bulge * fullness - 0.025 + lift)

    def weights(self, span: float, chord: float) -> Weights:
        out = self._spread_point(span, chord).x
        wrist = self.plan.leading_edge[2][0]
        arm = ramp(self.plan.shoulder[0] - 0.15, self.plan.shoulder[0] + 0.3, out)
        hand = ramp(wrist - 0.35, wrist + 0.55, out)
        return {"body": 1 - arm, "arm_left": arm - hand, "hand_left": hand}

    def add_to(self, mesh: Mesh) -> None:
        spans = [*steps(0, 1, 9), 1.15, 1.35, 1.6, 1.8, 2.06]
        self._add_coverts(mesh, Part.COVERTS, spans, [0, 0.04, 0.12, 0.25, 0.42, 0.6, 0.8, 1])
        self._add_coverts(mesh, Part.UNDERWING, spans, [1, 0.6, 0.25, 0.06, 0])
        for span in steps(0.05, 0.97, SECONDARIES):
            self._add_flight(mesh, Part.SECONDARY, span, self._secondary(span))
        for span in steps(1.08, 1.97, self.plan.primaries):
            self._add_flight(mesh, Part.PRIMARY, span, self._primary(span))

    def add_distant_to(self, mesh: Mesh) -> None:
        """One sheet each for the coverts, the secondaries and the primaries."""
        self._add_coverts(mesh, Part.COVERTS, [0, 0.3, 0.65, 1, 2], [0, 0.2, 0.6, 1])
        for part, spans in (Part.SECONDARY, (0, 0.5, 1)), (Part.PRIMARY, (1, 1.5, 2)):
            rows = []
            for span in spans:
                place = self._secondary(span) if part is Part.SECONDARY else self._primary(span)
                rows.append(
                    [
                        Vertex(place(at, 0), self._flight_weights(span, at), part, (span, at))
                        for at in (0.1, 0.55, 1)
                    ]
                )
            mesh.add_grid(rows)

    def _shrunk(self, along: float, around: float) -> Pair:
        shrinkage = 1 - self.folded_size
        return lerp(along, FOLDED_SHOULDER[0], shrinkage), lerp(
            around, FOLDED_SHOULDER[1], shrinkage
        )

    def _spread_point(self, span: float, chord: float) -> Vector:
        leading = spline(self.plan.leading_edge, span * 2)
        x, z = leading.lerp(spline(self.plan.trailing_edge, span * 2), chord)
        _, height, forward = self.plan.shoulder
        camber = 0.13 * sin(pi * chord**0.8) * ramp(2.4, 0.6, span)
        bend = self.plan.tip_lift * chord**3 * ramp(1, 2, span)
        return Vector((x, height + (z - forward) * TILT + camber + bend, z))

    def _add_coverts(
        self, mesh: Mesh, part: Part, spans: Sequence[float], depths: Sequence[float]
    ) -> None:
        def vertex(span: float, depth: float) -> Vertex:
            chord = depth * lerp(0.74, 0.46, ramp(0.9, 1.6, span))
            lift = 0.032 * ramp(0, 0.05, depth)
            if self.spread:
                lift += 0.07 * sin(pi * sqrt(depth)) * ramp(2.1, 0.5, span)
                lift *= ramp(2.12, 1.8, span)
            if part is Part.UNDERWING:
                lift = -lift
            point = self.point(span, chord, lift)
            return Vertex(point, self.weights(span, chord), part, (span, depth))

        mesh.add_grid([[vertex(span, depth) for depth in depths] for span in spans])

    def _flight_weights(self, span: float, along: float) -> Weights:
        return self.weights(span, lerp(SECONDARY_ROOT if span <= 1 else 0.2, 1, along))

    def _add_flight(self, mesh: Mesh, part: Part, span: float, place: Vane) -> None:
        outline = ROUND if part is Part.SECONDARY else self.plan.primary_outline
        add_feather(mesh, part, place, outline, lambda at: self._flight_weights(span, at), span)

    def _secondary(self, span: float) -> Vane:
        def place(along: float, across: float) -> Vector:
            chord = lerp(SECONDARY_ROOT, 1, along)
            return self.point(span - across * 0.085, chord, 0.008 - across * 0.011)

        return place

    def _primary(self, span: float) -> Vane:
        width = self.plan.primary_half_width
        if self.spread:
            shaft = [self._spread_point(span, chord) for chord in (0.2, 0.6, 1)]
            inward = Vector((0, 1, 0)).cross(shaft[2] - shaft[0]).normalized()
            return vane(shaft, Vector((0, 1, -TILT)) + inward * 0.14, width, camber=0.06)
        rank = span - 1
        reach = lerp(0.15, 0.82, rank) * self.folded_length
        rump = self.body.point(1, 0)
        root = self.body.above(*self._shrunk(3.2, lerp(0.34, 0.53, rank)), -0.06)
        middle = self.body.above(*self._shrunk(lerp(2.1, 1.7, rank), lerp(0.27, 0.47, rank)), 0.012)
        tip = rump + Vector((lerp(0.13, 0.11, rank), lerp(0.05, -0.09, rank), -reach))
        tip.y -= reach * self.folded_droop
        tip += (middle - tip) * ramp(1, 0.45, self.folded_size)
        return vane([root, middle, tip], (1, 0.62, 0), width * 0.6)
