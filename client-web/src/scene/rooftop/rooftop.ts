// The pigeon loft's habitat: it joins the setting, the birds, the Trap and the hawk.

import type { Ray, Scene } from "three";
import cloudsUrl from "../../../models/clouds.glb";
import rooftopUrl from "../../../models/rooftop.glb";
import townUrl from "../../../models/town.glb";
import trapUrl from "../../../models/trap.glb";
import type { GameEvent } from "../../protocol.gen";
import { game } from "../../state/game";
import { atTrap, place, selectedBird } from "../../state/view";
import { loadHawk } from "../birds/hawk";
import { loadPigeons } from "../birds/pigeon";
import { loadModel } from "../load";
import { Finishes } from "../outdoors/finishes";
import type { Frame, Habitat, Shot } from "../stage/habitat";
import type { Actor } from "./actor";
import { Cast } from "./cast";
import { HawkAttack } from "./hawk-attack";
import { Routine } from "./routine";
import { Setting } from "./setting";
import { chimneyShot, closeUp, hawkShot, loftShot, outsideShot, trapShot } from "./shots";
import { Signs } from "./signs";
import { Perches } from "./spots";
import { Trap } from "./trap";

/** A long frame is played in steps no longer than this, so that birds steer the same on any machine. */
const STEP_SECONDS = 1 / 25;
/** A click may miss a bird by its size or by this angle, whichever is the more. */
const CLICK_METRES = 0.28;
const CLICK_RADIANS = 0.04;

class Rooftop implements Habitat {
  readonly scene: Scene;
  private readonly signs: Signs;
  private time = 0;

  constructor(
    private readonly setting: Setting,
    private readonly cast: Cast,
    private readonly trap: Trap,
    private readonly hawk: HawkAttack,
  ) {
    this.signs = new Signs(cast.actors);
    this.scene = setting.scene.add(cast.object, trap.object, hawk.object, this.signs.object);
  }

  update(frame: Frame): Shot {
    const { cast, trap, hawk } = this;
    cast.admit(this.time);
    const steps = Math.ceil(frame.seconds / STEP_SECONDS);
    for (let step = 0; step < steps; step++) {
      const seconds = frame.seconds / steps;
      this.time += seconds;
      trap.step(seconds);
      hawk.step(seconds);
      cast.step(this.time, seconds, frame.calm);
    }
    const featured = trap.watched ? (trap.quarry ?? game.value?.stray?.bird) : selectedBird.value;
    const star = cast.actors.get(featured ?? "");
    cast.show(frame, star);
    trap.show();
    hawk.show(frame.seconds);
    this.signs.update(frame, this.time, trap.quarry);
    this.setting.update(frame, this.time, hawk.gloom);
    return this.shot(frame, star);
  }

  actionAt(ray: Ray): (() => void) | undefined {
    const { birds, stray } = game.value ?? {};
    const id = this.birdAt(ray)?.appearance.id;
    if (id !== undefined && birds?.[id]) {
      return () => {
        selectedBird.value = id;
      };
    }
    const onTrap = ray.intersectsSphere(this.trap.bounds);
    if ((stray && id === stray.bird) || (this.trap.owned && onTrap)) {
      return () => {
        atTrap.value = true;
      };
    }
    return undefined;
  }

  private birdAt(ray: Ray): Actor | undefined {
    let nearest: Actor | undefined;
    let leastMiss = 1;
    for (const actor of this.cast.actors.values()) {
      const { position } = actor.body.object;
      const allowed = Math.max(CLICK_METRES, CLICK_RADIANS * position.distanceTo(ray.origin));
      const miss = ray.distanceToPoint(position) / allowed;
      if (miss < leastMiss) {
        nearest = actor;
        leastMiss = miss;
      }
    }
    return nearest;
  }

  play(event: GameEvent): void {
    const { actors } = this.cast;
    if (event.kind === "hawk") {
      const victim = actors.get(event.bird);
      if (victim) {
        this.hawk.begin(victim, event.outcome === "killed", [...actors.values()]);
      }
    } else if (event.kind === "trap") {
      this.trap.play(event, actors.get(event.bird));
    } else {
      this.signs.play(event);
    }
  }

  private shot(frame: Frame, star: Actor | undefined): Shot {
    const { trap, hawk } = this;
    if (hawk.focus && !(trap.watched && trap.quarry) && !frame.calm) {
      return hawkShot(hawk.focus, frame);
    }
    if (trap.watched) {
      const onChimney = game.value?.stray?.frightened && trap.quarry === undefined;
      return onChimney ? chimneyShot(trap.position) : trapShot(trap.position, frame);
    }
    if (place.value === "outside") {
      const flock = [...this.cast.actors.values()].filter((actor) => actor.airborne);
      return outsideShot(flock, frame);
    }
    return star?.spot ? closeUp(star, frame) : loftShot(frame);
  }
}

export async function loadRooftop(): Promise<Habitat> {
  const [{ scene: rooftop }, { scene: town }, { scene: clouds }, cage, pigeons, raptor] =
    await Promise.all([
      loadModel(rooftopUrl),
      loadModel(townUrl),
      loadModel(cloudsUrl),
      loadModel(trapUrl),
      loadPigeons(),
      loadHawk(),
    ]);
  const finishes = new Finishes();
  finishes.dressNear(cage.scene);
  const trap = new Trap(cage, rooftop);
  const hawk = new HawkAttack(raptor);
  const cast = new Cast(pigeons, new Routine(new Perches(rooftop)), trap, hawk);
  return new Rooftop(new Setting({ rooftop, town, clouds }, finishes), cast, trap, hawk);
}
