// The shadows of a large flock in two draw calls: plain pigeons that only the sun sees.

import { type BufferGeometry, Group, InstancedMesh, MeshBasicMaterial } from "three";
import type { Actor } from "./actor";
import type { Pigeons } from "./body";

const CAPACITY = 64;

class Casters extends InstancedMesh {
  private casting = 0;

  constructor(geometry: BufferGeometry) {
    super(geometry, new MeshBasicMaterial(), CAPACITY);
    this.count = 0;
    this.castShadow = true;
    this.frustumCulled = false;
  }

  follow(actors: Actor[]): void {
    this.casting = Math.min(actors.length, CAPACITY);
    this.visible = this.casting > 0;
    for (const [index, { body }] of actors.slice(0, CAPACITY).entries()) {
      this.setMatrixAt(index, body.placement());
    }
    this.instanceMatrix.needsUpdate = true;
  }

  override onBeforeShadow(): void {
    this.count = this.casting;
  }

  override onAfterShadow(): void {
    this.count = 0;
  }
}

export class StandIns {
  readonly object = new Group();
  private readonly standing: Casters;
  private readonly flying: Casters;

  constructor(pigeons: Pigeons) {
    this.standing = new Casters(pigeons.silhouette(0));
    this.flying = new Casters(pigeons.silhouette(1));
    this.object.add(this.standing, this.flying);
  }

  follow(actors: Actor[]): void {
    this.standing.follow(actors.filter((actor) => !actor.airborne));
    this.flying.follow(actors.filter((actor) => actor.airborne));
  }
}
