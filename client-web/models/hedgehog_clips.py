"""How the hedgehog moves. Every clip loops."""

from bird.curves import hold, swell
from bird.pose import Clip, Move, Pose, stride, wave

WALK_STEP = 0.48
RUN_STEP = 0.75
"""How far a planted foot travels. The client's speeds are two of these a clip."""


def pair(bone: str, move: Move) -> Pose:
    """The left one moves as given, and the right as its mirror image."""
    x, y, z = move.shift
    mirrored = Move(move.pitch, -move.yaw, -move.roll, (-x, y, z), move.scale)
    return {f"{bone}_left": move, f"{bone}_right": mirrored}


def sniff(phase: float, twitches: int, eagerness: float = 1) -> Pose:
    twitch = eagerness * wave(phase * twitches)
    return {"snout": Move(pitch=-4 * eagerness + 6 * twitch, scale=1 + 0.04 * twitch)}


def trot(phase: float, step: float, height: float) -> Pose:
    """Diagonal feet move together."""
    first, second = (stride((phase + lag) % 1, step, height, curl=35) for lag in (0, 0.5))
    return {"paw_left": first, "foot_right": first, "paw_right": second, "foot_left": second}


def lying(sink: float, breath: float) -> Pose:
    """On its belly, with its feet out at the sides."""
    paws = pair("paw", Move(yaw=14, shift=(0.02, sink, 0.2)))
    feet = pair("foot", Move(yaw=50, shift=(0.16, sink, 0)))
    return paws | feet | {"body": Move(shift=(0, -sink, 0), scale=1 + 0.014 * breath)}


def sleep(phase: float) -> Pose:
    """A ball, with its face and feet just showing."""
    breath = wave(phase)
    paws = pair("paw", Move(pitch=-50, shift=(0.02, 0.06, 0.08)))
    feet = pair("foot", Move(pitch=-10, shift=(-0.02, -0.04, 0)))
    return (paws | feet | pair("ear", Move(yaw=20))) | {
        "body": Move(pitch=-62, shift=(0, 0.24 + 0.015 * breath, -0.2), scale=1 + 0.018 * breath),
        "hips": Move(pitch=-60, shift=(0, 0, 0.1)),
        "chest": Move(pitch=46, shift=(0, -0.04, -0.2)),
        "head": Move(pitch=34 + breath, shift=(0, 0, -0.2)),
        "snout": Move(pitch=6 + 2 * breath),
    }


def rest(phase: float) -> Pose:
    flick = swell(0.6, 0.63, 0.68, phase)
    return (lying(0.1, wave(phase * 2)) | sniff(phase, 12, hold(0.2, 0.4, phase, 0.08))) | {
        "head": Move(pitch=3, yaw=7 * wave(phase), roll=5, shift=(0, 0, -0.05)),
        "ear_left": Move(yaw=35 * flick),
    }


def idle(phase: float) -> Pose:
    """Tests the air on each side, and then high up with a paw lifted."""
    left, right = hold(0.1, 0.25, phase, 0.08), hold(0.4, 0.55, phase, 0.08)
    high = hold(0.7, 0.88, phase, 0.1)
    return (sniff(phase, 21, left + right + high) | pair("ear", Move(yaw=-14 * high))) | {
        "body": Move(scale=1 + 0.008 * wave(phase * 3)),
        "chest": Move(pitch=-5 * high, yaw=5 * (left - right)),
        "head": Move(5 * right - 20 * high, 22 * (left - right), 9 * (right - left)),
        "paw_left": Move(pitch=50 * high, shift=(0, 0.14 * high, 0.08 * high)),
        "paw_right": Move(pitch=5 * high, shift=(0, -0.04 * high, 0)),
    }


def eat(phase: float) -> Pose:
    """Takes a bite, and looks up to chew it."""
    down, chew = hold(0.14, 0.5, phase, 0.13), wave(phase * 10)
    return pair("ear", Move(yaw=8 * chew)) | {
        "hips": Move(yaw=3 * down * wave(phase * 3)),
        "head": Move(pitch=-4 + 25 * down + 2 * chew, shift=(0, 0, 0.06 * down)),
        "snout": Move(pitch=5 * chew, yaw=5 * wave(phase * 10, lag=0.25)),
    }


def drink(phase: float) -> Pose:
    lap = wave(phase * 4)
    return pair("ear", Move(yaw=18)) | {
        "head": Move(pitch=20 + 2 * lap, shift=(0, 0, 0.09 + 0.015 * lap)),
        "snout": Move(pitch=6 * lap),
    }


def social(phase: float) -> Pose:
    """Sits up, bares its belly, and wriggles as it is tickled."""
    wriggle, paddle = wave(phase * 2), wave(phase * 5)
    return (sniff(phase, 8) | pair("ear", Move(yaw=10 * paddle))) | {
        "body": Move(pitch=-66, roll=7 * wriggle, shift=(0, 0.4, -0.2)),
        "hips": Move(pitch=-16),
        "chest": Move(pitch=12, roll=5 * wriggle),
        "head": Move(pitch=44, roll=10 * wave(phase * 2, lag=0.15)),
        "paw_left": Move(pitch=30 + 24 * paddle, shift=(0, -0.06, 0.07 * paddle - 0.08)),
        "paw_right": Move(pitch=30 - 24 * paddle, shift=(0, -0.06, -0.07 * paddle - 0.08)),
        "foot_left": Move(pitch=12 - 14 * paddle, yaw=20, shift=(0.04, -0.08, -0.1)),
        "foot_right": Move(pitch=12 + 14 * paddle, yaw=-20, shift=(-0.04, -0.08, -0.1)),
    }


def walk(phase: float) -> Pose:
    return (trot(phase, WALK_STEP, 0.11) | sniff(phase, 2, 0.5)) | {
        "body": Move(roll=3 * wave(phase), shift=(0, 0.025 + 0.012 * wave(phase * 2), 0)),
        "hips": Move(yaw=4 * wave(phase, lag=0.1)),
        "head": Move(yaw=4 * wave(phase), roll=-3 * wave(phase)),
    }


def run(phase: float) -> Pose:
    """A hedgehog in a hurry lifts its skirts, and turns out to have legs."""
    rise = 0.11 + 0.03 * wave(phase * 2)
    legs = {}
    for bone, move in trot(phase, RUN_STEP, 0.17).items():
        _, up, forward = move.shift
        legs[bone] = Move(pitch=move.pitch, shift=(0, up - rise, forward))
    return (legs | pair("ear", Move(yaw=28))) | {
        "body": Move(roll=3 * wave(phase), shift=(0, rise, 0)),
        "head": Move(pitch=-5 + 2 * wave(phase * 2, lag=0.2), shift=(0, 0, 0.07)),
    }


def forage(phase: float) -> Pose:
    """Snuffles from side to side, and then digs."""
    digging = hold(0.6, 0.9, phase, 0.08)
    sweep = (1 - digging) * wave(phase * 2)

    def scrape(lag: float) -> Move:
        lift = digging * max(0, wave(phase * 16, lag))
        reach = digging * (0.2 + 0.2 * wave(phase * 16, lag + 0.25))
        return Move(pitch=30 * lift, shift=(0, 0.06 * digging + 0.14 * lift, reach))

    return sniff(phase, 20) | {
        "body": Move(pitch=6 * digging, roll=2 * digging * wave(phase * 16)),
        "hips": Move(yaw=4 * sweep + 4 * digging * wave(phase * 8)),
        "head": Move(pitch=26 - 12 * digging, yaw=22 * sweep, shift=(0, 0, 0.05)),
        "paw_left": scrape(0),
        "paw_right": scrape(0.5),
    }


def play(phase: float) -> Pose:
    """Crouches with a wiggle, and tosses the ball ahead with its nose."""
    crouch, toss = hold(0.18, 0.42, phase, 0.14), swell(0.42, 0.58, 0.95, phase)
    hop = swell(0.46, 0.6, 0.78, phase)
    paws = pair("paw", Move(pitch=30 * hop, shift=(0, 0.05 * crouch, 0.12 * crouch)))
    feet = pair("foot", Move(shift=(0, 0, 0.12 * crouch - 0.2 * toss)))
    return (paws | feet | pair("ear", Move(yaw=-16 * toss))) | {
        "body": Move(4 * crouch - 12 * hop, shift=(0, 0.12 * hop, 0.24 * toss - 0.12 * crouch)),
        "hips": Move(yaw=9 * crouch * wave(phase * 6)),
        "head": Move(pitch=20 * crouch - 16 * toss),
        "snout": Move(pitch=-14 * toss),
    }


def glum(phase: float) -> Pose:
    sigh = swell(0.3, 0.5, 0.9, phase)
    ears = pair("ear", Move(pitch=10, yaw=20, roll=-30, shift=(0, -0.04, 0)))
    return (lying(0.12, 2 * sigh) | ears) | {
        "head": Move(pitch=15 - 6 * sigh, yaw=5 * wave(phase), shift=(0, 0, -0.1)),
        "snout": Move(pitch=10),
    }


CLIPS = {
    "sleep": Clip(3.6, sleep),
    "rest": Clip(5, rest),
    "idle": Clip(6, idle),
    "eat": Clip(2.6, eat),
    "drink": Clip(1.2, drink),
    "social": Clip(2.4, social),
    "walk": Clip(16 / 30, walk),
    "run": Clip(0.3, run),
    "forage": Clip(4.4, forage),
    "play": Clip(1.6, play),
    "glum": Clip(5, glum),
}
