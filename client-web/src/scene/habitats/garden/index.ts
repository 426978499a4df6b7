// The hedgehog's habitat: it joins the environment, the things in it and the hedgehog.

import { type Object3D, type Ray, type Scene, Sphere, Vector3 } from "three";
import cloudsUrl from "../../../../models/clouds.glb";
import gardenUrl from "../../../../models/garden.glb";
import thingsUrl from "../../../../models/garden_things.glb";
import { type ShownPet, shownPet } from "../../../state/pets";
import { loadModel } from "../../core/load-model";
import { PetSigns } from "../../effects/pet-signs";
import { Finishes } from "../../outdoors/finishes";
import { Appliances, type Rating } from "../../pets/appliances";
import { type Touchables, touchAlong } from "../../pets/clicks";
import { loadHedgehog } from "../../pets/hedgehog";
import { PetTime } from "../../pets/pet-time";
import type { Frame, Habitat, Shot } from "../../stage/habitat";
import { Actor, type Figures } from "./actor";
import { Dishes } from "./dishes";
import { Environment } from "./environment";
import { Finds } from "./finds";
import { Lane } from "./lane";
import { GardenMap, pointOf } from "./map";
import { Routine } from "./routine";
import { gardenShot, stretchAbout } from "./shots";
import { Walker } from "./walker";

type Models = Record<"garden" | "things" | "clouds", Object3D>;

const RATING: Rating = {
  bulbRadius: 0.022,
  lightOffset: new Vector3(0, -0.02, 0.08),
  heat: 0.5,
  mistReach: 0.42,
  mistFall: 0.27,
};
const HEDGEHOG_CLICK_METRES = 0.14;
const DISH_CLICK_METRES = 0.09;

class Garden implements Habitat {
  readonly scene: Scene;
  private readonly environment: Environment;
  private readonly appliances: Appliances;
  private readonly dishes: Dishes;
  private readonly finds: Finds;
  private readonly lane: Lane;
  private readonly actor: Actor;
  private readonly signs = new PetSigns();
  private readonly petTime = new PetTime("hedgehog");
  private time = 0;

  constructor(models: Models, figures: Figures) {
    const { things } = models;
    const finishes = new Finishes();
    finishes.dress(things);
    this.environment = new Environment(models, finishes);
    this.appliances = new Appliances("hedgehog", things, RATING);
    this.dishes = new Dishes(things);
    this.finds = new Finds(things);

    const map = new GardenMap(models.garden);
    const walker = new Walker(map);
    this.lane = new Lane(map.marker("lane"), things);
    const routine = new Routine(map, this.lane, walker);
    this.actor = new Actor(figures, walker, routine, this.finds.load.object);

    const parts = [
      this.appliances,
      this.dishes,
      this.finds.basket,
      this.lane,
      this.actor,
      this.signs,
    ];
    this.scene = this.environment.scene.add(things, ...parts.map((part) => part.object));
  }

  update(realFrame: Frame): Shot {
    const frame = this.petTime.of(realFrame);
    const { actor } = this;
    const pet = shownPet("hedgehog");
    this.time += frame.seconds;
    this.lane.update(pet, actor.object.position, frame.seconds);
    this.dishes.update(pet);
    this.finds.update(pet, frame.seconds);
    actor.update(pet, frame.seconds);
    this.signs.update(frame, pet, actor, actor.settled);
    this.appliances.update(frame, this.time);
    this.environment.update(frame, this.time, pet?.minute, actor.object.position);
    return gardenShot(this.subjects(frame, pet), pet?.task.doing, frame);
  }

  actionAt(ray: Ray): (() => void) | undefined {
    const toys = [...this.lane.toys.values()].filter((toy) => toy.part.visible);
    const things: Touchables = [
      ["pet", new Sphere(this.actor.breast, HEDGEHOG_CLICK_METRES)],
      ["bowl", new Sphere(this.dishes.bowl, DISH_CLICK_METRES)],
      ["water", new Sphere(this.dishes.brim, DISH_CLICK_METRES)],
      ...toys.map((toy): Touchables[number] => ["ball", toy.bounds]),
    ];
    return touchAlong(ray, "hedgehog", things);
  }

  /** A calm camera does not follow: it waits where the hedgehog is going. */
  private subjects(frame: Frame, pet: ShownPet | undefined): Vector3[] {
    const { destination } = this.actor;
    if (!frame.calm || !destination) {
      return [this.actor.heading(frame.seconds), ...this.lane.ball];
    }
    if (pet?.task.doing === "chasing") {
      return this.lane.span;
    }
    const goal = pointOf(destination.spot);
    return pet?.task.doing === "exploring" ? stretchAbout(goal) : [goal];
  }
}

/** One after the other, so that the browser's cache has the model for the second. */
async function loadFigures(): Promise<Figures> {
  return { brown: await loadHedgehog("brown"), cinnamon: await loadHedgehog("cinnamon") };
}

export async function loadGarden(): Promise<Habitat> {
  const [{ scene: garden }, { scene: things }, { scene: clouds }, figures] = await Promise.all([
    loadModel(gardenUrl),
    loadModel(thingsUrl),
    loadModel(cloudsUrl),
    loadFigures(),
  ]);
  return new Garden({ garden, things, clouds }, figures);
}
