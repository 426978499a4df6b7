// The shadows of a large flock in two draw calls: plain pigeons that only the sun sees.

import { type BufferGeometry, Group, InstancedMesh, Matrix4, MeshBasicMaterial } from "three";
import type { Pigeons } from "../../../birds/pigeon";
import type { Actor } from "./actor";

const CAPACITY = 64;
const placement = new Matrix4();

class Casters extends InstancedMesh {
  private casting = 0;

  constructor(geometry: BufferGeometry) {
    super(geometry, new MeshBasicMaterial(), CAPACITY);
    this.count = 0;
    this.castShadow = true;
    this.frustumCulled = false;
  }

  /** Stands in for those from the `first` on that are on the wing, or those that are not. */
  follow(byId: Actor[], first: number, airborne: boolean): void {
    this.casting = 0;
    for (let index = first; index < Math.min(byId.length, CAPACITY); index++) {
      const actor = byId[index] as Actor;
      if (actor.airborne === airborne) {
        this.setMatrixAt(this.casting++, actor.body.placement(placement));
      }
    }
    this.visible = this.casting > 0;
    this.instanceMatrix.needsUpdate = true;
  }

  override onBeforeShadow(): void {
    this.count = this.casting;
  }

  override onAfterShadow(): void {
    this.count = 0;
  }
}

export class ShadowProxies {
  readonly object = new Group();
  private readonly standing: Casters;
  private readonly flying: Casters;

  constructor(pigeons: Pigeons) {
    this.standing = new Casters(pigeons.silhouette(0));
    this.flying = new Casters(pigeons.silhouette(1));
    this.object.add(this.standing, this.flying);
  }

  follow(byId: Actor[], first: number): void {
    this.standing.follow(byId, first, false);
    this.flying.follow(byId, first, true);
  }
}
