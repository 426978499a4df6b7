"""How the macaw spends its day. Every clip loops."""

from collections.abc import Callable
from math import pi, sin

from bird.curves import hold, ramp, swell
from bird.pose import Clip, Move, Pose, reared, wave, wingbeat, wings
from macaw_body import REARING

SIDESTEP = 0.6
"""How far a walk clip carries it to its left. SIDESTEP_SPEED in the client follows from this."""


def clip(seconds: float, pose_at: Callable[[float], Pose]) -> Clip:
    """The morsel in its foot is shrunk away unless a pose says otherwise."""
    return Clip(seconds, lambda phase: {"morsel": Move(scale=0.01)} | pose_at(phase))


def look(pitch: float = 0, yaw: float = 0, roll: float = 0, sink: float = 0) -> Pose:
    """Shares a turn of the head among the bones of the neck."""
    shares = {"neck": 0.25, "nape": 0.35, "head": 0.4}
    return {
        bone: Move(pitch * share, yaw * share, roll * share, (0, -sink * share, 0))
        for bone, share in shares.items()
    }


def arms(lift: float, hand_lift: float = 0, sweep: float = 0, twist: float = 0) -> Pose:
    return reared(wings(lift, hand_lift, sweep, twist=twist), REARING)


def raised_foot(side: str, lift: float, opened: float = 0, yaw: float = 0, roll: float = 0) -> Pose:
    """At a `lift` of 1, the foot is held out in front of the breast."""
    shift = (0, 0.62 * ramp(0, 0.8, lift), 0.55 * lift)
    return {
        f"leg_{side}": Move(-122 * lift, yaw, roll, shift),
        f"toes_{side}": Move(pitch=-50 * opened),
        f"heel_{side}": Move(pitch=50 * opened),
    }


def sleep(phase: float) -> Pose:
    """On one leg, with its beak buried in its back."""
    breath = wave(phase)
    return look(pitch=12, yaw=146, sink=0.3 - 0.02 * breath) | {
        "body": Move(pitch=2 + breath, shift=(0, -0.14, 0), scale=1 + 0.012 * breath),
        "neck": Move(pitch=-14, yaw=42, shift=(0, -0.14, 0)),
        "head": Move(pitch=34, yaw=66, shift=(0, -0.14, 0)),
        "leg_right": Move(pitch=-25, shift=(0.05, 0.4, -0.08), scale=0.7),
        "tail": Move(pitch=-6 - breath),
    }


def rest(phase: float) -> Pose:
    breath, yawn = wave(phase * 2), swell(0.6, 0.72, 0.86, phase)
    return look(pitch=4 - 22 * yawn, yaw=12 * wave(phase), sink=0.3 - 0.15 * yawn) | {
        "body": Move(pitch=2, shift=(0, -0.16, 0), scale=1 + 0.01 * breath),
        "jaw": Move(pitch=30 * yawn),
        "tail": Move(pitch=-5 - breath),
    }


def perch(phase: float) -> Pose:
    left, right = hold(0.14, 0.38, phase, 0.05), hold(0.58, 0.84, phase, 0.05)
    tilt = 34 * hold(0.28, 0.38, phase, 0.04) - 38 * hold(0.7, 0.84, phase, 0.04)
    return look(pitch=5 * right, yaw=52 * left - 44 * right, roll=-tilt) | {
        "body": Move(pitch=wave(phase * 2), yaw=5 * left - 5 * right),
        "crop": Move(scale=1 + 0.05 * wave(phase * 2)),
        "tail": Move(roll=5 * swell(0.86, 0.93, 1, phase) * wave(phase * 14)),
    }


def stooped(depth: float, nod: float = 0) -> Pose:
    """At a `depth` of 1, the beak is in a bowl in front of the perch."""
    return look(pitch=4 * depth + nod) | {
        "body": Move(pitch=64 * depth, shift=(0, -0.1 * depth, -0.15 * depth)),
        "tail": Move(pitch=-16 * depth),
    }


def eat(phase: float) -> Pose:
    """Takes a morsel from the bowl, and nibbles it from its left foot."""
    down, holding = hold(0.13, 0.19, phase, 0.12), hold(0.33, 0.9, phase, 0.1)
    nibble = wave(phase * 15)
    left_over = max(0.01, ramp(0.24, 0.3, phase) * ramp(1.1, 0.55, phase) * ramp(0.95, 0.9, phase))
    body = stooped(down + 0.1 * holding, nod=holding * (28 + 4 * nibble))
    return (body | raised_foot("left", 0.93 * holding, yaw=-8 * holding)) | {
        "jaw": Move(pitch=max(down, holding) * (11 + 11 * nibble)),
        "morsel": Move(scale=left_over),
    }


def drink(phase: float) -> Pose:
    """Scoops, then tips its head back to swallow."""
    down, swallow = hold(0.24, 0.42, phase, 0.22), hold(0.68, 0.86, phase, 0.13)
    return stooped(down, nod=-38 * swallow) | {
        "jaw": Move(pitch=(down + swallow) * (8 + 7 * wave(phase * 11))),
        "crop": Move(scale=1 + 0.15 * swallow),
    }


def social(phase: float) -> Pose:
    """Offers its nape for a scratch and leans into it, then bobs with pleasure."""
    bowed = hold(0.12, 0.55, phase, 0.11)
    bob = hold(0.72, 0.93, phase, 0.06) * wave(phase * 9)
    return look(48 * bowed + 12 * bob, roll=30 * bowed * wave(phase * 2), sink=0.22 * bob) | {
        "body": Move(pitch=16 * bowed + 4 * bob),
        "jaw": Move(pitch=10 * abs(bob)),
        "tail": Move(pitch=-8 * bowed),
    }


def play(phase: float) -> Pose:
    """Lunges at a toy, worries it, and then boxes it with a foot."""
    bite, box = hold(0.16, 0.46, phase, 0.09), hold(0.66, 0.86, phase, 0.1)
    shake = hold(0.22, 0.42, phase) * wave(phase * 11)
    foot = raised_foot("left", box * (0.85 + 0.15 * wave(phase * 8)), opened=box)
    head = look(pitch=-30 * bite + 12 * box, yaw=20 * shake, roll=26 * shake + 28 * box)
    return (head | foot | arms(7 * bite + 9 * box)) | {
        "body": Move(pitch=24 * bite - 6 * box, yaw=4 * shake),
        "jaw": Move(pitch=34 * swell(0.02, 0.12, 0.2, phase) + 8 * bite + 22 * box),
        "tail": Move(pitch=-10 * bite, roll=-5 * shake),
    }


def swing(phase: float) -> Pose:
    """Pumps once in each period of the swing."""
    lean = wave(phase)
    balance = arms(13 + 6 * wave(phase, lag=0.12), sweep=-15 - 5 * lean)
    return (look(pitch=-16 - 13 * lean) | balance) | {
        "body": Move(pitch=16 + 13 * lean, shift=(0, -0.1, 0)),
        "jaw": Move(pitch=10 + 8 * lean),
        "tail": Move(pitch=-6 + 9 * wave(phase, lag=0.2)),
    }


def walk(phase: float) -> Pose:
    """Sidles to its left: that foot reaches out, and the other closes up."""

    def sidestep(start: float, offset: float) -> Move:
        swung = min(1, max(0, (phase - start) / 0.4))
        along = SIDESTEP * (ramp(0, 1, swung) - phase) + offset
        return Move(roll=20 * along, shift=(0.65 * along, 0.26 * sin(swung * pi), 0))

    return look(pitch=4 * wave(phase * 2), yaw=38, roll=-8 * wave(phase)) | {
        "body": Move(pitch=7, yaw=8, roll=6 * wave(phase)),
        "leg_left": sidestep(0.05, -0.04),
        "leg_right": sidestep(0.55, 0.16),
        "tail": Move(roll=-5 * wave(phase, lag=0.15)),
    }


def glum(phase: float) -> Pose:
    sigh = swell(0.3, 0.5, 0.9, phase)
    return (look(40 - 10 * sigh, 10 * wave(phase), sink=0.3) | arms(5, sweep=-7)) | {
        "body": Move(pitch=12 - 3 * sigh, shift=(0, -0.2 + 0.06 * sigh, 0)),
        "crop": Move(scale=0.9 + 0.2 * sigh),
        "tail": Move(pitch=-22),
    }


def airborne(rise: float, tail: Move) -> Pose:
    tucked = Move(pitch=80, shift=(0, rise - 0.15, 0.3), scale=0.85)
    return look(pitch=-54) | {
        "body": Move(pitch=56, shift=(0, rise, -0.3)),
        "leg_left": tucked,
        "leg_right": tucked,
        "tail": tail,
    }


def flap(phase: float) -> Pose:
    body = airborne(0.12 * wave(phase, lag=0.25), Move(pitch=3 * wave(phase)))
    return body | reared(wingbeat(phase, depth=42), REARING)


def glide(phase: float) -> Pose:
    held = arms(9 + 3 * wave(phase), hand_lift=-12 + 3 * wave(phase, lag=0.15))
    return airborne(0, Move(roll=4 * wave(phase, lag=0.3))) | held


def land(phase: float) -> Pose:
    """Brakes with its feet out and open."""
    reaching = raised_foot("left", 0.2, opened=1) | raised_foot("right", 0.2, opened=1)
    return (look(pitch=2) | reaching | reared(wingbeat(phase, 44, sweep=-8), REARING)) | {
        "body": Move(pitch=10, shift=(0, 0.15 + 0.05 * wave(phase, lag=0.25), 0)),
        "tail": Move(pitch=-4),
    }


CLIPS = {
    "sleep": clip(4, sleep),
    "rest": clip(7, rest),
    "perch": clip(7, perch),
    "eat": clip(6, eat),
    "drink": clip(3.6, drink),
    "social": clip(5, social),
    "play": clip(3.6, play),
    "swing": clip(1.85, swing),
    "walk": clip(0.6, walk),
    "glum": clip(5, glum),
    "flap": clip(0.5, flap),
    "glide": clip(2, glide),
    "land": clip(0.4, land),
}
