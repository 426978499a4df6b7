"""How a pigeon moves. Every clip loops."""

from dataclasses import replace
from math import cos, pi, sin, tau

from bird.curves import hold, lerp, ramp, swell
from bird.pose import Clip, Move, Pose, feet, stride, tucked_feet, wave, wingbeat, wings

STEP = 0.6
"""How far a planted foot travels. WALK_SPEED in the client is two of these a walk clip."""


def neck_reach(up: float, forward: float) -> Pose:
    """Carries the head without turning it."""
    shares = {"neck": 0.3, "nape": 0.42, "head": 0.28}
    return {bone: Move(shift=(0, up * share, forward * share)) for bone, share in shares.items()}


def idle(phase: float) -> Pose:
    left, right = hold(0.2, 0.38, phase), hold(0.62, 0.8, phase)
    breath = wave(phase * 2)
    return {
        "body": Move(pitch=0.7 * breath, roll=1.2 * wave(phase)),
        "crop": Move(scale=1 + 0.04 * breath),
        "nape": Move(yaw=14 * left - 16 * right),
        "head": Move(yaw=24 * left - 26 * right, roll=14 * hold(0.72, 0.8, phase)),
        "tail": Move(pitch=-1.5 * breath, yaw=9 * swell(0.88, 0.93, 1, phase) * wave(phase * 16)),
    }


def walk(phase: float) -> Pose:
    """The head hangs still in the air while the body walks under it, then darts ahead."""
    step = phase * 2 % 1
    ahead = STEP * (ramp(0.55, 1, step) - step) + 0.22
    return neck_reach(-0.03, ahead) | {
        "body": Move(4, 3 * cos(phase * tau), -3 * wave(phase), (0, 0.02 * sin(step * pi), 0)),
        "tail": Move(pitch=3, yaw=-7 * wave(phase, lag=0.1)),
        "foot_left": stride(phase, STEP, height=0.2, curl=42),
        "foot_right": stride((phase + 0.5) % 1, STEP, height=0.2, curl=42),
    }


def peck(phase: float) -> Pose:
    down = hold(0.18, 0.74, phase, ease=0.17)
    jab = sum(swell(at - 0.07, at, at + 0.09, phase) for at in (0.26, 0.46, 0.66))
    return {
        "body": Move(pitch=12 + 23 * down + 7 * jab, shift=(0, -0.05 * down, -0.08 * down)),
        "neck": Move(pitch=8 + 20 * down + 14 * jab, yaw=8 * down * wave(phase)),
        "nape": Move(pitch=4 + 10 * down + 6 * jab),
        "head": Move(pitch=-6 - 16 * down - 12 * jab),
        "tail": Move(pitch=-5 * down),
    }


def preen(phase: float) -> Pose:
    """First the left shoulder, then the breast."""
    shoulder, breast = hold(0.12, 0.48, phase, ease=0.11), hold(0.68, 0.9, phase, ease=0.09)
    nibble = wave(phase * 14) * (shoulder + breast)
    return {
        "body": Move(pitch=-4 * breast, roll=4 * shoulder),
        "crop": Move(scale=1 + 0.2 * breast),
        "neck": Move(-10 * breast, 32 * shoulder, -10 * shoulder),
        "nape": Move(16 * shoulder + 26 * breast, 48 * shoulder - 12 * breast),
        "head": Move(42 * shoulder + 56 * breast + 5 * nibble, 42 * shoulder + 4 * nibble),
        "tail": Move(yaw=-12 * shoulder),
    }


def bow(phase: float) -> Pose:
    """A cock's courtship: he swells his neck, bows as he coos, and sweeps his tail."""
    low = swell(0.1, 0.45, 0.85, phase)
    return {
        "body": Move(pitch=lerp(-9, 19, low), yaw=12 * wave(phase)),
        "crop": Move(scale=1.5 + 0.2 * low + 0.04 * low * wave(phase * 9)),
        "neck": Move(pitch=lerp(-6, 20, low), shift=(0, 0.08 * (1 - low), 0)),
        "head": Move(pitch=lerp(22, -4, low)),
        "tail": Move(pitch=lerp(6, -22, low)),
    }


def alert(phase: float) -> Pose:
    glance = 42 * hold(0.15, 0.36, phase) - 42 * hold(0.55, 0.8, phase)
    return {
        "body": Move(pitch=-10, shift=(0, 0.07, 0)),
        "crop": Move(scale=0.85),
        "neck": Move(pitch=5, shift=(0, 0.1, 0)),
        "nape": Move(yaw=glance * 0.3, shift=(0, 0.17, 0), scale=0.92),
        "head": Move(yaw=glance * 0.7, shift=(0, 0.1, 0), scale=1.08),
        "tail": Move(pitch=8),
    }


def seated(pose: Pose) -> Pose:
    """The same, sunk down on its feet."""
    body = pose.get("body", Move())
    return pose | {"body": replace(body, pitch=body.pitch + 5, shift=(0, -0.42, 0))}


def sit(phase: float) -> Pose:
    """Broody, with the neck drawn in."""
    return seated(idle(phase) | {"neck": Move(pitch=-10, shift=(0, -0.08, 0))})


def billing(phase: float, side: int, stoop: float) -> Pose:
    """Beak to beak with a mate on its left (1) or right (-1), nodding in time."""
    nod = wave(phase * 3)
    return {
        "body": Move(roll=-2 * side),
        "crop": Move(scale=1.15),
        "neck": Move(-6 + 2 * nod, 8 * side, 4 * side, shift=(0, -stoop / 2, 0)),
        "nape": Move(yaw=8 * side, shift=(0, -stoop / 2, 0)),
        "head": Move(pitch=12 + 7 * nod, yaw=(8 + 3 * wave(phase)) * side),
        "tail": Move(yaw=4 * wave(phase * 2)),
    }


def feed(phase: float) -> Pose:
    """Bends to a squab on its right, and pumps."""
    pump = wave(phase * 3)
    return {
        "body": Move(pitch=5, yaw=-8),
        "crop": Move(scale=1.15 + 0.1 * pump),
        "neck": Move(pitch=4 + 3 * pump, yaw=-18),
        "nape": Move(pitch=10, yaw=-14),
        "head": Move(pitch=30 + 6 * pump, yaw=-10),
    }


def beg(phase: float) -> Pose:
    """A squab cranes up on a wobbly neck, and shivers its wings."""
    reach = 0.6 + 0.4 * wave(phase)
    shiver = wings(lift=9 + 8 * wave(phase * 7), hand_lift=0)
    return seated(
        shiver
        | {
            "body": Move(pitch=-14 * reach, roll=4 * wave(phase * 2)),
            "neck": Move(roll=6 * wave(phase * 2, lag=0.2), shift=(0, 0.12 * reach, 0)),
            "nape": Move(shift=(0, 0.12 * reach, 0)),
            "head": Move(pitch=-18 * reach, yaw=12 * wave(phase * 3)),
        }
    )


def airborne(rise: float) -> Pose:
    """Level, with the neck drawn in and the feet tucked under the tail."""
    return tucked_feet(0.6 + rise, 0.78) | {
        "body": Move(pitch=13, shift=(0, rise, 0)),
        "neck": Move(pitch=36, shift=(0, -0.1, 0.04)),
        "nape": Move(pitch=4, shift=(0, -0.08, 0)),
        "head": Move(pitch=-44, shift=(0, -0.03, 0)),
    }


def flap(phase: float) -> Pose:
    beat = wingbeat(phase, depth=50)
    return airborne(0.06 * wave(phase, lag=0.25)) | beat | {"tail": Move(pitch=4 * wave(phase))}


def glide(phase: float) -> Pose:
    """A pigeon glides with its wings in a V."""
    held = wings(lift=20 + 3 * wave(phase), hand_lift=-9 + 3 * wave(phase, 0.15), hand_sweep=6)
    return airborne(0) | held | {"tail": Move(roll=6 * wave(phase, lag=0.3))}


def land(phase: float) -> Pose:
    """Reared up and braking, with the feet out in front."""
    reaching = feet(Move(pitch=-18, shift=(0, 0.06, 0.3)))
    return (reaching | wingbeat(phase, depth=46, sweep=-10)) | {
        "body": Move(pitch=-26, shift=(0, 0.12 + 0.03 * wave(phase, lag=0.25), 0)),
        "neck": Move(pitch=30),
        "head": Move(pitch=10),
        "tail": Move(pitch=14),
    }


CLIPS = {
    "idle": Clip(5, idle),
    "walk": Clip(2 / 3, walk),
    "peck": Clip(1.6, peck),
    "preen": Clip(3.6, preen),
    "bow": Clip(1.5, bow),
    "alert": Clip(2.4, alert),
    "sit": Clip(5, sit),
    "sit_and_bill": Clip(1.6, lambda phase: seated(billing(phase, 1, -0.1))),
    "bill": Clip(1.6, lambda phase: billing(phase, -1, 0.14)),
    "feed": Clip(1.2, feed),
    "beg": Clip(1.4, beg),
    "flap": Clip(0.3, flap),
    "glide": Clip(2, glide),
    "land": Clip(0.267, land),
}
