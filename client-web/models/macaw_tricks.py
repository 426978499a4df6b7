"""The macaw's tricks, and how it botches one. Each starts and ends at ease on the perch."""

from math import cos, tau

from bird.curves import hold, ramp, swell
from bird.pose import Move, Pose, wave
from macaw_clips import arms, clip, look, raised_foot


def wave_foot(phase: float) -> Pose:
    up = hold(0.2, 0.8, phase, 0.17)
    waggle = up * wave(phase * 5)
    foot = raised_foot("left", up * (1.05 + 0.1 * waggle), opened=up, yaw=48 * up + 22 * waggle)
    return (foot | look(-5 * up, -24 * up, 16 * up)) | {
        "body": Move(pitch=-4 * up, roll=8 * up, shift=(-0.12 * up, 0, 0)),
        "jaw": Move(pitch=13 * up),
    }


def turn(phase: float) -> Pose:
    """It leans forward, so that its tail swings clear over the perch."""
    lean = hold(0.16, 0.84, phase, 0.15)
    step = 0.26 * lean * wave(phase * 5)
    return look(pitch=-36 * lean, yaw=40 * swell(0, 0.3, 0.9, phase)) | {
        "root": Move(yaw=360 * ramp(0.1, 0.9, phase)),
        "body": Move(pitch=38 * lean, roll=14 * step),
        "leg_left": Move(shift=(0, max(0, step), 0)),
        "leg_right": Move(shift=(0, max(0, -step), 0)),
        "tail": Move(pitch=18 * lean),
    }


def spread_wings(phase: float) -> Pose:
    proud = hold(0.25, 0.7, phase, 0.2)
    quiver = proud * wave(phase * 5)
    held = arms(12 * proud + 3 * quiver, 3 * quiver, sweep=-24 * proud)
    return (held | look(pitch=-10 * proud, yaw=30 * proud * wave(phase))) | {
        "body": Move(pitch=-8 * proud, shift=(0, 0.08 * proud, 0)),
        "crop": Move(scale=1 + 0.2 * proud),
        "jaw": Move(pitch=18 * proud),
    }


def dance(phase: float) -> Pose:
    """Sways from foot to foot, and bangs its head on every beat."""
    sway, beat = wave(phase * 2), (1 - cos(phase * 4 * tau)) / 2
    head = look(pitch=30 * beat - 14, yaw=22 * sway, roll=-22 * sway, sink=0.4 * beat - 0.2)
    return (head | arms(10 * beat)) | {
        "body": Move(10 * beat, 0, -13 * sway, (0.16 * sway, -0.16 * beat, 0)),
        "leg_left": Move(shift=(0, 0.3 * ramp(0.2, 1, -sway), 0)),
        "leg_right": Move(shift=(0, 0.3 * ramp(0.2, 1, sway), 0)),
        "jaw": Move(pitch=16 * (1 - beat)),
        "tail": Move(roll=8 * wave(phase * 2, lag=0.15)),
    }


def hello(phase: float) -> Pose:
    """Two syllables, and then it cocks its head for the answer."""
    speech = 0.7 * swell(0.1, 0.18, 0.27, phase) + swell(0.24, 0.34, 0.56, phase)
    eager, listening = hold(0.14, 0.5, phase, 0.12), hold(0.66, 0.88, phase, 0.1)
    head = look(-16 * eager - 14 * speech, 20 * listening, -38 * listening, sink=-0.2 * speech)
    return (head | arms(7 * speech)) | {
        "body": Move(pitch=12 * eager),
        "crop": Move(scale=1 + 0.2 * speech),
        "jaw": Move(pitch=34 * speech),
    }


def fumble(phase: float) -> Pose:
    """Lifts a foot, loses its balance, flails, and shakes its head."""
    trying, toppling = hold(0.14, 0.4, phase, 0.12), hold(0.3, 0.5, phase, 0.13)
    sheepish = hold(0.7, 0.9, phase, 0.09)
    flail = toppling * wave(phase * 10)
    head = look(30 * sheepish - 26 * toppling, 26 * sheepish * wave(phase * 7), -24 * toppling)
    balance = arms(14 * toppling + 26 * flail, hand_lift=12 * flail)
    return (head | balance | raised_foot("left", 0.6 * trying, opened=trying)) | {
        "body": Move(pitch=30 * toppling + 6 * sheepish, roll=22 * toppling + 4 * flail),
        "jaw": Move(pitch=30 * toppling),
        "tail": Move(pitch=10 * toppling, roll=-8 * flail),
    }


TRICKS = {
    "wave": clip(2.6, wave_foot),
    "turn": clip(2.6, turn),
    "wings": clip(3, spread_wings),
    "dance": clip(2, dance),
    "hello": clip(2.2, hello),
    "fumble": clip(2.8, fumble),
}
