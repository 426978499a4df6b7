// The keeper's macaw, which comes out on the loft to scream at the hawk, and then flaps up after it.

import { Group, MathUtils, Vector3 } from "three";
import { lazyImport } from "../../../net/lazy-import";
import { MACAW_SCREAM_SECONDS } from "../../../state/hawk";
import { shownLoft } from "../../../state/shown-loft";
import { OnDemand } from "../../core/on-demand";
import { screamBalloon } from "../../effects/speech-balloon";
import type { Frame } from "../../stage/habitat";
import { released } from "./roster";

/** Neither its code nor its model is part of the first download. */
const macawModule = lazyImport(() => import("../../pets/macaw"));

/** Seconds from the start of the attack. */
const LANDS = 0.5;
const TAKES_OFF = 1.7;
const ALOFT = 2.7;
const GONE = MACAW_SCREAM_SECONDS + 1.5;

const SCALE = 2.4;
const FLAPPING = { clip: "flap", speed: 1.6 } as const;
const FACING_YAW = 0.45;
const HOMEWARD_YAW = 2.3;
/** It comes from below the roof, where the aviary is, and goes back there. */
const AVIARY = new Vector3(5.5, -1.5, -4.5);
const LOOKOUT = new Vector3(-0.45, 2.98, -0.75);
/** Within the shot of the hawk, and well short of it. */
const HOVER = new Vector3(-1.6, 5.2, 2.5);

function loader(coat: "blue_and_gold" | "scarlet") {
  return new OnDemand(async () => {
    const macaw = await macawModule();
    return { ...macaw, figure: await macaw.loadMacaw(coat) };
  });
}

function positionAt(elapsed: number, into: Vector3): void {
  into.lerpVectors(AVIARY, LOOKOUT, MathUtils.smoothstep(elapsed, -LANDS, LANDS));
  into.lerp(HOVER, MathUtils.smoothstep(elapsed, TAKES_OFF, ALOFT));
  into.lerp(AVIARY, MathUtils.smoothstep(elapsed, MACAW_SCREAM_SECONDS, GONE));
}

export class MacawAlarm {
  readonly object = new Group();
  readonly crown = new Vector3();
  private readonly body = new Group();
  private readonly balloon = screamBalloon();
  private readonly macaws = { blue_and_gold: loader("blue_and_gold"), scarlet: loader("scarlet") };

  constructor() {
    this.body.scale.setScalar(SCALE);
    this.object.add(this.body, this.balloon.sprite);
  }

  /** `elapsed` is the seconds since the hawk came, if it is here. */
  update(frame: Frame, time: number, elapsed = GONE): void {
    const coat = shownLoft.value?.macaw_coat;
    // It is fetched while the flock is out, so as to be there in time.
    const isNeeded = coat !== undefined && (released.value || elapsed < GONE);
    const macaw = isNeeded && this.macaws[coat === "scarlet" ? coat : "blue_and_gold"].get(time);
    const isOut = elapsed < (frame.calm ? MACAW_SCREAM_SECONDS : GONE);
    this.object.visible = Boolean(macaw) && isOut;
    if (!macaw || !isOut) {
      return;
    }

    const { body } = this;
    const { figure, SCREAMING, MACAW_CROWN } = macaw;
    const moment = frame.calm ? LANDS : elapsed;
    const isLeaving = moment > MACAW_SCREAM_SECONDS;
    const isPerched = moment >= LANDS && moment < TAKES_OFF;
    if (figure.object.parent !== body) {
      body.clear().add(figure.object);
    }
    positionAt(moment, body.position);
    body.rotation.y = isLeaving ? HOMEWARD_YAW : FACING_YAW;
    const { clip, speed } = isPerched ? SCREAMING : FLAPPING;
    figure.play(clip, speed);
    figure.update(frame.seconds);
    body.localToWorld(this.crown.copy(MACAW_CROWN));
    this.balloon.place(moment >= LANDS && !isLeaving ? this : undefined, frame);
  }
}
