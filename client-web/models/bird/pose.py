"""Poses and clips, and the movements that all birds share."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import cos, pi, radians, sin, tau
from typing import NamedTuple

from mathutils import Euler, Quaternion

from .curves import Point, ramp
from .wing import TILT


@dataclass(frozen=True)
class Move:
    """A bone's change from rest, in degrees: pitch is nose down, yaw leftward, roll left up."""

    pitch: float = 0
    yaw: float = 0
    roll: float = 0
    shift: Point = (0, 0, 0)
    scale: float = 1
    tilt: float = 0
    """Radians by which the axes of the turn slope upwards."""

    def rotation(self) -> Quaternion:
        angles = (radians(self.pitch), radians(self.yaw), radians(self.roll))
        axes = Quaternion((1, 0, 0), -self.tilt)
        return axes @ Euler(angles, "XYZ").to_quaternion() @ axes.inverted()


Pose = dict[str, Move]


class Clip(NamedTuple):
    seconds: float
    pose_at: Callable[[float], Pose]
    """Takes the phase of the loop, from 0 to 1."""


def wave(phase: float, lag: float = 0) -> float:
    return sin((phase - lag) * tau)


def wings(
    lift: float, hand_lift: float, sweep: float = 0, hand_sweep: float = 0, twist: float = 0
) -> Pose:
    """Both wings alike. Sweep is backwards; twist turns the leading edge down."""
    pose = {}
    for side, sign in ("left", 1), ("right", -1):
        pose[f"arm_{side}"] = Move(twist, sweep * sign, lift * sign, tilt=TILT)
        pose[f"hand_{side}"] = Move(twist / 2, hand_sweep * sign, hand_lift * sign, tilt=TILT)
    return pose


def wingbeat(phase: float, depth: float, sweep: float = 0) -> Pose:
    """Starts with the wings up. The hand trails the arm, and folds back on the upstroke."""
    upstroke = max(0, -wave(phase))
    return wings(
        lift=12 + depth * cos(phase * tau),
        hand_lift=-8 + depth * 0.5 * wave(phase, lag=-0.06),
        sweep=sweep - 7 * wave(phase, lag=0.15),
        hand_sweep=30 * upstroke**2,
        twist=9 * wave(phase),
    )


def reared(pose: Pose, angle: float) -> Pose:
    """The same wing movements for a bird that is modelled more upright, by `angle` radians."""
    return {bone: replace(move, tilt=move.tilt + angle) for bone, move in pose.items()}


def stride(phase: float, step: float, height: float, curl: float) -> Move:
    """A foot is planted for the first half, and travels back by `step`; then it swings ahead."""
    if phase < 0.5:
        return Move(shift=(0, 0, step * (0.5 - 2 * phase)))
    swing = 2 * phase - 1
    lift = sin(swing * pi)
    return Move(pitch=curl * lift, shift=(0, height * lift, step * (ramp(0, 1, swing) - 0.5)))


def feet(move: Move) -> Pose:
    return {"foot_left": move, "foot_right": move}


def tucked_feet(up: float, back: float) -> Pose:
    """The legs lie back along the belly, with the toes closed behind them."""
    toes = Move(pitch=85, scale=0.6)
    return feet(Move(pitch=88, shift=(0, up, -back))) | {"toes_left": toes, "toes_right": toes}
