"""How the goshawk flies. Every clip loops."""

from bird.pose import Clip, Move, Pose, feet, tucked_feet, wave, wingbeat, wings


def level(rise: float = 0) -> Pose:
    return tucked_feet(0.74 + rise, 0.95) | {
        "body": Move(pitch=13, shift=(0, rise, 0)),
    }


def soar(phase: float) -> Pose:
    """Scans the roofs below."""
    held = wings(lift=7 + 2 * wave(phase), hand_lift=2 + 3 * wave(phase, lag=0.15), sweep=-3)
    return (level() | held) | {
        "head": Move(pitch=8, yaw=20 * wave(phase)),
        "tail": Move(roll=9 * wave(phase, lag=0.3)),
    }


def flap(phase: float) -> Pose:
    beat = wingbeat(phase, depth=36)
    return level(0.07 * wave(phase, lag=0.25)) | beat | {"tail": Move(pitch=4 * wave(phase))}


def stoop(phase: float) -> Pose:
    """Half-closed wings that shudder in the wind."""
    tucked = wings(lift=10 + wave(phase * 3), hand_lift=-22, sweep=16, hand_sweep=36)
    return level() | tucked | {"tail": Move(roll=3 * wave(phase))}


def strike(phase: float) -> Pose:
    """Rears up behind open talons."""
    braking = wings(lift=30 + 16 * wave(phase), hand_lift=8 * wave(phase, lag=0.15), sweep=-6)
    talons = feet(Move(pitch=-62, shift=(0, 0.32, 1.15 + 0.06 * wave(phase)), scale=1.2))
    return (braking | talons) | {
        "body": Move(pitch=-34),
        "neck": Move(pitch=20),
        "nape": Move(pitch=16),
        "head": Move(pitch=16),
        "tail": Move(pitch=-6),
    }


CLIPS = {
    "soar": Clip(4, soar),
    "flap": Clip(0.467, flap),
    "stoop": Clip(0.5, stoop),
    "strike": Clip(0.533, strike),
}
