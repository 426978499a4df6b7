// The pigeon loft's habitat: it joins the environment, the birds and all that happens to them.

import type { Ray, Scene } from "three";
import cloudsUrl from "../../../../models/clouds.glb";
import rooftopUrl from "../../../../models/rooftop.glb";
import townUrl from "../../../../models/town.glb";
import trapUrl from "../../../../models/trap.glb";
import { lazyImport } from "../../../net/lazy-import";
import type { GameEvent } from "../../../protocol.gen";
import { basketSkipped, homecomingDue, skipBasket, watchingBasket } from "../../../state/basket";
import { atNests, keepInTheEgg } from "../../../state/nests";
import { shownLoft } from "../../../state/shown-loft";
import { isDrawnChosen, waitingBird } from "../../../state/street/drawn-birds";
import { showsStreet } from "../../../state/street/neighbourhood";
import { atStreet, atTrap, place, selectedBird } from "../../../state/view";
import { visited } from "../../../state/visit";
import { loadHawk } from "../../birds/hawk";
import { loadPigeons } from "../../birds/pigeon";
import { loadModel } from "../../core/load-model";
import { OnDemand } from "../../core/on-demand";
import { Finishes } from "../../outdoors/finishes";
import type { Frame, Habitat, Shot } from "../../stage/habitat";
import { Actors, type OrderSources } from "./actors";
import { Basket } from "./basket";
import { grand } from "./decorations";
import { Environment } from "./environment";
import { HawkAttack } from "./hawk-attack";
import { MacawAlarm } from "./macaw-alarm";
import { Nests } from "./nests";
import type { Actor } from "./pigeon/actor";
import { Perches } from "./pigeon/spots";
import { released, roster } from "./roster";
import { Routine } from "./routine";
import {
  basketShot,
  chimneyShot,
  closeUp,
  hatchingShot,
  hawkShot,
  loftShot,
  nestShot,
  outsideShot,
  shadowShot,
  streetShot,
  trapShot,
} from "./shots";
import { Signs } from "./signs";
import type { Street } from "./street";
import { Trap } from "./trap";

/** Neither its code nor its model is part of the first download. */
const streetModule = lazyImport(() => import("./street/index"));

/** A long frame is played in steps no longer than this, so that birds steer the same on any machine. */
const STEP_SECONDS = 1 / 25;
/** One stalled frame must not swallow a homecoming, so no more of it than this is played. */
const WELCOME_FRAME_SECONDS = 1.5;
/** A click may miss a bird by its size or by this angle, whichever is the more. */
const CLICK_METRES = 0.28;
const CLICK_RADIANS = 0.04;

class Rooftop implements Habitat {
  readonly scene: Scene;
  private readonly signs: Signs;
  private readonly macaw = new MacawAlarm();
  private readonly streetOnDemand = new OnDemand(async () => {
    const street = await (await streetModule()).loadStreet(this.environment.town);
    this.scene.add(street.object);
    return street;
  });
  private street: Street | undefined;
  private time = 0;

  constructor(
    private readonly environment: Environment,
    private readonly actors: Actors,
    private readonly perches: Perches,
    private readonly orderSources: OrderSources,
  ) {
    this.signs = new Signs(actors);
    const props = Object.values(orderSources).map((happening) => happening.object);
    this.scene = environment.scene.add(
      actors.object,
      this.signs.object,
      this.macaw.object,
      ...props,
    );
  }

  update(frame: Frame): Shot {
    const { actors } = this;
    const { trap, hawk, nests, basket } = this.orderSources;
    this.admit();
    const played = basket.welcoming
      ? Math.min(frame.seconds, WELCOME_FRAME_SECONDS)
      : frame.seconds;
    const steps = Math.ceil(played / STEP_SECONDS);
    for (let step = 0; step < steps; step++) {
      const seconds = played / steps;
      this.time += seconds;
      trap.step(seconds);
      hawk.step(seconds);
      nests.step(seconds, frame.calm);
      basket.step(seconds, actors.list);
      actors.step(this.time, seconds, frame.calm);
    }
    if (basketSkipped.value) {
      basketSkipped.value = false;
      basket.lookAway();
    }
    const featured = trap.watched
      ? (trap.quarry ?? shownLoft.value?.stray?.bird)
      : selectedBird.value;
    const star = actors.byId.get(featured ?? "");
    this.updateStreet(frame);
    const shot = this.shot(frame, star);
    watchingBasket.value = shot.name === "basket";
    homecomingDue.value = false;
    if (actors.object.visible) {
      actors.show(frame, star, shot.target);
    }
    nests.show();
    trap.show();
    hawk.show(frame.seconds);
    this.macaw.update(frame, this.time, hawk.elapsed);
    this.signs.update(frame, this.time, trap.quarry);
    this.environment.update(frame, this.time, hawk);
    return shot;
  }

  /** The loft's own birds make way for a mix, in which some of them fly. */
  private updateStreet(frame: Frame): void {
    this.street ??= showsStreet.value ? this.streetOnDemand.get(this.time) : undefined;
    this.street?.update(frame, this.time);
    this.actors.object.visible = this.signs.object.visible = !this.street?.replay;
  }

  private admit(): void {
    const { fittedCount } = this.orderSources.nests;
    this.perches.furnish(fittedCount, this.environment.decorations.spots);
    this.actors.admit(this.time);
  }

  actionAt(ray: Ray): (() => void) | undefined {
    if (this.street?.replay) {
      return undefined;
    }
    if (watchingBasket.value) {
      return skipBasket;
    }
    const { birds } = shownLoft.value ?? {};
    const id = this.birdAt(ray)?.appearance.id;
    if (id !== undefined && birds?.[id]) {
      return () => {
        selectedBird.value = id;
      };
    }
    const { trap } = this.orderSources;
    const onTrap = ray.intersectsSphere(trap.bounds);
    const onStranger = roster.value.get(id ?? "")?.status === "stray";
    if (onStranger || (trap.owned && onTrap && !visited.value)) {
      return () => {
        isDrawnChosen.value = onStranger && id === waitingBird.value?.id;
        atTrap.value = true;
      };
    }
    return this.street?.actionAt(ray);
  }

  private birdAt(ray: Ray): Actor | undefined {
    let nearest: Actor | undefined;
    let leastMiss = 1;
    for (const actor of this.actors.byId.values()) {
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
    const { byId } = this.actors;
    const { trap, hawk, nests, basket } = this.orderSources;
    this.admit();
    if (event.kind === "hawk") {
      const victim = byId.get(event.bird);
      if (victim) {
        hawk.begin(victim, event.outcome === "killed", this.actors.list);
      }
    } else if (event.kind === "trap") {
      trap.play(event, byId.get(event.bird));
    } else if (event.kind === "toss_return") {
      basket.welcome();
    } else if (event.kind === "placed") {
      // The judge's rosettes are the thing to see after a show.
      if (event.contest !== "show") {
        basket.welcome();
      }
      this.signs.play(event);
    } else if (event.kind === "hatched") {
      const seconds = nests.hatch(event.bird);
      keepInTheEgg(event.bird, seconds);
      this.signs.sendHearts(event.bird, 2, seconds);
    } else {
      if (event.kind === "retired") {
        this.actors.retire(event.bird, this.time);
      }
      this.signs.play(event);
    }
  }

  private shot(frame: Frame, star: Actor | undefined): Shot {
    const { trap, hawk, nests, basket } = this.orderSources;
    if (this.street?.replay) {
      return this.street.replay.shot(frame);
    }
    if (hawk.focus && !(trap.watched && trap.quarry) && !frame.calm) {
      return hawkShot(hawk.focus, frame);
    }
    if (trap.watched) {
      const onChimney = shownLoft.value?.stray?.frightened && trap.quarry === undefined;
      return onChimney ? chimneyShot(trap.position) : trapShot(trap.position, trap.reach, frame);
    }
    if (basket.focus && !star && !frame.calm) {
      return basketShot(basket.focus);
    }
    if (atStreet.value && !star) {
      return streetShot(frame);
    }
    if (place.value === "outside") {
      const shadowed = hawk.looming && !frame.calm;
      return shadowed ? shadowShot() : outsideShot(this.actors.list, released.value, frame);
    }
    if (star?.spot) {
      const box = nests.boxOf(star.appearance.id);
      return box ? nestShot([box.position]) : closeUp(star, frame);
    }
    if (nests.hatching && !frame.calm) {
      return hatchingShot(nests.hatching);
    }
    return atNests.value
      ? nestShot(nests.worthSeeing)
      : loftShot(frame, {
          grand: grand.value,
          gable: this.environment.keepsakes.areFeatured(this.time),
          birds: this.actors.byId.size,
        });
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
  finishes.dress(cage.scene);
  finishes.dress(rooftop);
  const orderSources = {
    trap: new Trap(cage, rooftop),
    hawk: new HawkAttack(raptor),
    nests: new Nests(rooftop),
    basket: new Basket(rooftop),
  };
  const perches = new Perches(rooftop);
  const actors = new Actors(pigeons, new Routine(perches), orderSources);
  return new Rooftop(
    new Environment({ rooftop, town, clouds }, finishes),
    actors,
    perches,
    orderSources,
  );
}
