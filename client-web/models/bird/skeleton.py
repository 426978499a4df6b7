"""The bones that every bird has, and how a body of fourteen stations hangs on them.

Stations 0 to 2 are the rump, 3 to 5 the trunk, 6 to 8 the neck, and 9 to 13 the head.
"""

from .curves import Point, ramp, swell
from .mesh import Weights

Skeleton = dict[str, tuple[str, Point]]
"""Each bone's parent and joint, parents first. A bone named *_left gets a twin on the right."""


def skeleton(shoulder: Point, wrist: Point, ankle: Point) -> Skeleton:
    return {
        "body": ("root", (0, 0.75, 0.1)),
        "crop": ("body", (0, 1.5, 0.6)),
        "neck": ("body", (0, 1.45, 0.55)),
        "nape": ("neck", (0, 1.88, 0.72)),
        "head": ("nape", (0, 2.26, 0.75)),
        "tail": ("body", (0, 0.84, -0.8)),
        "arm_left": ("body", shoulder),
        "hand_left": ("arm_left", wrist),
        "foot_left": ("root", ankle),
        "toes_left": ("foot_left", ankle),
    }


def body_weights(along: float, down: float) -> Weights:
    tail = ramp(2.4, 0.8, along)
    neck, nape, head = ramp(4.9, 6.8, along), ramp(6.3, 8, along), ramp(7.6, 9.2, along)
    crop = 0.4 * swell(5, 6.6, 8.4, along) * ramp(0.1, 0.6, down)
    spine = {"body": 1 - neck - tail, "neck": neck - nape, "nape": nape - head, "head": head}
    return {bone: share * (1 - crop) for bone, share in spine.items()} | {
        "tail": tail,
        "crop": crop,
    }
