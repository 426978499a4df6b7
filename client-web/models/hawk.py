"""The goshawk. It is only ever seen flying, so it is modelled with its head thrust forward."""

# gltfpack: -vp 12

import export
from bird.curves import steps
from bird.eye import add_eye
from bird.leg import Leg
from bird.loft import Loft, Station, add_tube
from bird.mesh import Mesh, Part
from bird.rig import Rig
from bird.skeleton import body_weights, skeleton
from bird.tail import Tail
from bird.wing import Wing, WingPlan
from hawk_clips import CLIPS

METRES_PER_UNIT = 0.18
ANKLE = (0.24, -0.05, 0.12)
SHOULDER = (0.4, 1.36, 0.5)
WRIST = (1.8, 1.5, 0.8)

SKELETON = skeleton(SHOULDER, WRIST, ANKLE) | {
    "neck": ("body", (0, 1.2, 0.7)),
    "nape": ("neck", (0, 1.35, 1.0)),
    "head": ("nape", (0, 1.48, 1.3)),
}

BODY = Loft(
    [
        Station(-1.75, 0.78, -1.73, 0.66, 0.06),
        Station(-1.3, 0.97, -1.24, 0.58, 0.24),
        Station(-0.88, 1.15, -0.76, 0.52, 0.36),
        Station(-0.45, 1.33, -0.28, 0.47, 0.47),
        Station(-0.05, 1.48, 0.22, 0.47, 0.54),
        Station(0.28, 1.58, 0.66, 0.58, 0.54),
        Station(0.55, 1.65, 0.98, 0.8, 0.47),
        Station(0.8, 1.73, 1.2, 1.02, 0.39),
        Station(1.03, 1.83, 1.38, 1.19, 0.345),
        Station(1.27, 1.92, 1.54, 1.31, 0.33),
        Station(1.52, 1.96, 1.68, 1.41, 0.29),
        Station(1.75, 1.94, 1.8, 1.5, 0.21),
        Station(1.9, 1.86, 1.9, 1.57, 0.115),
        Station(1.96, 1.76, 1.95, 1.66, 0.02),
    ]
)

BEAK = Loft(
    [
        Station(1.84, 1.87, 1.82, 1.55, 0.125),
        Station(2.0, 1.86, 1.97, 1.59, 0.095),
        Station(2.14, 1.82, 2.07, 1.62, 0.068),
        Station(2.235, 1.7, 2.13, 1.61, 0.042),
        Station(2.245, 1.6, 2.18, 1.58, 0.022),
        Station(2.21, 1.5, 2.205, 1.5, 0.002),
    ]
)

FINGER = [(0, 0.3), (0.45, 1), (0.62, 0.66), (0.86, 0.52), (0.96, 0.34), (0.998, 0.1)]
WING = WingPlan(
    leading_edge=[(0.25, 0.66), (1.0, 0.8), (1.75, 1.08), (2.2, 1.17), (2.55, 1.17)],
    trailing_edge=[(0.2, -1.0), (1.15, -1.25), (2.15, -1.15), (3.65, -0.62), (4.25, 0.8)],
    shoulder=SHOULDER,
    primaries=9,
    primary_outline=FINGER,
    primary_half_width=0.23,
    tip_lift=0.3,
)


def add_brow(left: Mesh) -> None:
    """The ridge that cuts across the top of the eye, and gives a hawk its glare."""
    ridge = ((9.7, 0.34, 0.004), (10.3, 0.345, 0.04), (10.9, 0.38, 0.042), (11.6, 0.46, 0.004))
    path = [(*BODY.above(along, around, 0.012), radius) for along, around, radius in ridge]
    add_tube(left, Part.EYE_CERE, path, lambda _: {"head": 1}, 7, 6)


def hawk(spread: bool = False, fanned: bool = False) -> Mesh:
    mesh, left = Mesh(), Mesh()
    BODY.add_to(mesh, Part.BODY, steps(0, 13, 27), 20, body_weights)
    BEAK.add_to(mesh, Part.BEAK, steps(0, 5, 11), 8, lambda *_: {"head": 1})
    Tail((0, 0.88, -1.05), 2.15, 30 if fanned else 5, 0.17).add_to(mesh, 11)
    add_eye(left, BODY, (10.6, 0.45), 0.088, 0.14)
    add_brow(left)
    Wing(WING, BODY, spread, folded_length=1.5).add_to(left)
    Leg(ANKLE, radius=0.062, toe_length=0.36, claw_length=0.2).add_to(left)
    mesh.add_both_sides(left)
    return mesh


export.empty_scene()
rig = Rig(SKELETON, METRES_PER_UNIT)
rig.add_mesh("hawk", hawk(), {"spread": hawk(spread=True), "fanned": hawk(fanned=True)})
rig.add_clips(CLIPS)
export.export_glb(normals=False)
