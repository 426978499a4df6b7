// The hedgehog in the garden: its coat and clothes, its gait, and the shade beneath it.

import { Group, Mesh, MeshBasicMaterial, type Object3D, PlaneGeometry, Vector3 } from "three";
import { type ShownPet, shownCoat, standInOf } from "../../../state/pets";
import { TURN } from "../../core/easing";
import { softDisc } from "../../effects/drawings";
import { type Hedgehog, type HedgehogCoat, RUN_SPEED, WALK_SPEED } from "../../pets/hedgehog";
import type { Destination } from "./destination";
import type { Routine } from "./routine";
import type { Walker } from "./walker";

export type Figures = Record<HedgehogCoat, Hedgehog>;

/** A long frame is played in steps no longer than this, so that it walks alike on any machine. */
const STEP_SECONDS = 1 / 30;
/** It breaks into a run above the one speed, and out of it below the other. */
const RUN_ABOVE = 0.38;
const WALK_BELOW = 0.28;
/** Quicker steps than this are a blur, so at a dash its feet slide. */
const QUICKEST_GAIT = 2;
const LOOK_AHEAD_SECONDS = 0.42;
const BREAST_METRES = 0.08;
const CROWN_METRES = 0.18;

export class Actor {
  readonly object = new Group();
  readonly crown = new Vector3();
  readonly breast = new Vector3();
  destination: Destination | undefined;
  private figure: Hedgehog | undefined;
  private running = false;

  constructor(
    private readonly figures: Figures,
    private readonly walker: Walker,
    private readonly routine: Routine,
    private readonly load: Object3D,
  ) {
    const shade = new Mesh(
      new PlaneGeometry(0.25, 0.32).rotateX(-TURN / 4).translate(0, 0.006, 0),
      new MeshBasicMaterial({
        map: softDisc(),
        transparent: true,
        opacity: 0.55,
        depthWrite: false,
      }),
    );
    this.object.add(shade);
  }

  get settled(): boolean {
    return this.walker.speed === 0;
  }

  /** Where it will be in a moment. The camera trails, though less so in long frames. */
  heading(frameSeconds: number): Vector3 {
    const { position, yaw, speed } = this.walker;
    const ahead = speed * Math.max(LOOK_AHEAD_SECONDS - frameSeconds / 2, 0);
    return new Vector3(Math.sin(yaw) * ahead, 0, 0).add(position);
  }

  update(pet: ShownPet | undefined, seconds: number): void {
    const { walker } = this;
    const destination = this.routine.next(pet, seconds);
    if (!this.destination) {
      walker.jumpTo(destination.spot);
      walker.yaw = destination.yaw;
    }
    this.destination = destination;
    this.walk(destination, seconds);
    this.object.position.copy(walker.position);
    this.object.rotation.y = walker.yaw;
    const size = standInOf("hedgehog")?.size ?? 1;
    this.object.scale.setScalar(size);
    this.breast.copy(walker.position).y += BREAST_METRES * size;
    this.crown.copy(walker.position).y += CROWN_METRES * size;

    const figure = this.dress(pet);
    this.running = walker.speed > (this.running ? WALK_BELOW : RUN_ABOVE);
    if (this.settled) {
      figure.play(destination.clip);
    } else {
      const pace = walker.speed / (this.running ? RUN_SPEED : WALK_SPEED);
      figure.play(this.running ? "run" : "walk", Math.min(pace, QUICKEST_GAIT));
    }
    figure.update(seconds);
  }

  private walk({ spot, yaw, speed }: Destination, seconds: number): void {
    const steps = Math.ceil(seconds / STEP_SECONDS);
    for (let step = 0; step < steps; step++) {
      this.walker.step(spot, yaw, speed, seconds / steps);
    }
  }

  private dress(pet: ShownPet | undefined): Hedgehog {
    const coat = shownCoat(pet) === "cinnamon" ? "cinnamon" : "brown";
    const figure = this.figures[coat];
    if (figure !== this.figure) {
      this.figure?.object.removeFromParent();
      this.figure = figure;
      this.object.add(figure.object);
      figure.back.add(this.load);
    }
    figure.wear(pet?.in_use ?? []);
    return figure;
  }
}
