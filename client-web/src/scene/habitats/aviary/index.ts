// The macaw's habitat: it joins the environment, the things in it and the bird.

import { type Object3D, type Ray, type Scene, Sphere, Vector3 } from "three";
import aviaryUrl from "../../../../models/aviary.glb";
import cloudsUrl from "../../../../models/clouds.glb";
import townUrl from "../../../../models/town.glb";
import type { GameEvent } from "../../../protocol.gen";
import { game } from "../../../state/game";
import { MACAW_SCREAM_SECONDS } from "../../../state/hawk";
import { shownCoat, shownPet, standInOf } from "../../../state/pets";
import { loadModel } from "../../core/load-model";
import { named } from "../../core/model-parts";
import type { Particles } from "../../effects/particles";
import { PetSigns } from "../../effects/pet-signs";
import { screamBalloon } from "../../effects/speech-balloon";
import { Appliances, type Rating } from "../../pets/appliances";
import { type Touchables, touchAlong } from "../../pets/clicks";
import { loadMacaw, type MacawCoat, SCREAMING } from "../../pets/macaw";
import { PetTime } from "../../pets/pet-time";
import type { Frame, Habitat, Shot } from "../../stage/habitat";
import { Bird, type Figures } from "./bird";
import { Environment } from "./environment";
import { Furnishings } from "./furnishings";
import { misterDrops } from "./mister-drops";
import { FOODS, Routine } from "./routine";
import { shotOf } from "./shots";
import { Supplies } from "./supplies";
import { Swing } from "./swing";
import { TrickEffects } from "./trick-effects";

const RATING: Rating = {
  bulbRadius: 0.05,
  lightOffset: new Vector3(0, -0.15, 0.25),
  heat: 1.5,
  mistReach: 0.7,
  mistFall: 1,
};

class Aviary implements Habitat {
  readonly scene: Scene;
  private readonly bird: Bird;
  private readonly swing: Swing;
  private readonly supplies: Supplies;
  private readonly furnishings: Furnishings;
  private readonly appliances: Appliances;
  private readonly drops: Particles;
  private readonly trickEffects: TrickEffects;
  private readonly signs = new PetSigns();
  private readonly routine = new Routine();
  private readonly balloon = screamBalloon();
  private readonly petTime = new PetTime("macaw");
  private time = 0;
  private screamsUntil = 0;

  constructor(
    private readonly model: Object3D,
    private readonly environment: Environment,
    figures: Figures,
  ) {
    this.bird = new Bird(figures);
    this.swing = new Swing(model);
    this.supplies = new Supplies(model);
    this.furnishings = new Furnishings(model);
    this.appliances = new Appliances("macaw", model, RATING);
    this.drops = misterDrops(named(model, "nozzle").position);
    this.trickEffects = new TrickEffects(named(model, "spot_stand").position);
    const parts = [
      this.bird,
      this.supplies,
      this.appliances,
      this.drops,
      this.trickEffects,
      this.signs,
    ];
    this.scene = environment.scene.add(this.balloon.sprite, ...parts.map((part) => part.object));
  }

  update(realFrame: Frame): Shot {
    const frame = this.petTime.of(realFrame);
    this.time += frame.seconds;
    const { bird, time } = this;
    const pet = shownPet("macaw");
    const coat: MacawCoat = shownCoat(pet) === "scarlet" ? "scarlet" : "blue_and_gold";
    const { station, ...act } = this.routine.plan(pet, frame);
    const spot = station === "air" ? undefined : named(this.model, `spot_${station}`);
    const screaming = time < this.screamsUntil;
    const size = standInOf("macaw")?.size ?? 1;

    this.swing.update(frame.seconds);
    bird.update({ spot, ...(screaming ? SCREAMING : act) }, coat, size, frame.seconds);
    this.balloon.place(screaming ? bird : undefined, frame);
    this.supplies.update(pet, coat);
    this.furnishings.update(frame, time, pet, station === "toy" && bird.settled);
    this.trickEffects.update(frame, time, bird.settled ? pet?.task : undefined, bird);
    this.signs.update(frame, screaming ? undefined : pet, bird, bird.settled);
    this.appliances.update(frame, time);
    this.drops.show(frame.calm ? 0 : time, Number(pet?.appliance === "mister"));
    this.environment.update(frame, pet?.minute);
    return shotOf(station, bird.object.position, frame);
  }

  play(event: GameEvent): void {
    if (event.kind === "hawk" && game.value?.macaw && !standInOf("macaw")) {
      this.screamsUntil = this.time + MACAW_SCREAM_SECONDS;
    }
  }

  actionAt(ray: Ray): (() => void) | undefined {
    return touchAlong(ray, "macaw", this.touchables());
  }

  private touchables(): Touchables {
    const about = (name: string, up: number, radius: number) =>
      new Sphere(named(this.model, name).localToWorld(new Vector3(0, up, 0)), radius);
    return [
      ["pet", new Sphere(this.bird.breast, 0.36)],
      ["swing", about("spot_swing", 0.1, 0.3)],
      ["swing", about("spot_swing", 0.5, 0.25)],
      ["toy", about("toy", -0.56, 0.2)],
      ["water", about("bowl_water", 0.03, 0.16)],
      ...FOODS.map((food): Touchables[number] => ["bowl", about(`bowl_${food}`, 0.03, 0.16)]),
    ];
  }
}

/** One after the other, so that the browser's cache has the model for the second. */
async function loadFigures(): Promise<Figures> {
  return { blue_and_gold: await loadMacaw("blue_and_gold"), scarlet: await loadMacaw("scarlet") };
}

export async function loadAviary(): Promise<Habitat> {
  const [{ scene: aviary }, { scene: town }, { scene: clouds }, figures] = await Promise.all([
    loadModel(aviaryUrl),
    loadModel(townUrl),
    loadModel(cloudsUrl),
    loadFigures(),
  ]);
  return new Aviary(aviary, new Environment({ aviary, town, clouds }), figures);
}
