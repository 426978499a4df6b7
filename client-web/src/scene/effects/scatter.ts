// Small things thrown into the air, such as grain and feathers. They fall, lie, and shrink away.

import {
  DoubleSide,
  InstancedMesh,
  MeshLambertMaterial,
  Object3D,
  SphereGeometry,
  Vector3,
} from "three";
import { TURN } from "../core/easing";

export interface ScatterKind {
  colour: number;
  radii: [number, number, number];
  gravity: number;
  /** The share of its speed that the air takes in a second. */
  drag: number;
  lifeSeconds: number;
}

const CAPACITY = 160;
const FLOOR = 0.012;

export class Scatter {
  readonly object: InstancedMesh;
  private bits: { pose: Object3D; velocity: Vector3; age: number }[] = [];

  constructor(private readonly stuff: ScatterKind) {
    const geometry = new SphereGeometry(1, 5, 3).scale(...stuff.radii);
    const material = new MeshLambertMaterial({ color: stuff.colour, side: DoubleSide });
    this.object = new InstancedMesh(geometry, material, CAPACITY);
    this.object.frustumCulled = false;
    this.object.visible = false;
  }

  /** Each bit's velocity strays from the throw's by up to the spread. */
  throw(count: number, from: Vector3, velocity: Vector3, spread: number): void {
    for (let index = 0; index < count; index++) {
      const pose = new Object3D();
      pose.position.copy(from);
      pose.rotation.set(Math.random() * TURN, Math.random() * TURN, 0, "YXZ");
      const stray = new Vector3().randomDirection().multiplyScalar(spread * Math.random());
      this.bits.push({ pose, velocity: stray.add(velocity), age: 0 });
    }
    this.bits = this.bits.slice(-CAPACITY);
  }

  step(seconds: number): void {
    const { gravity, drag, lifeSeconds } = this.stuff;
    while ((this.bits[0]?.age ?? 0) >= lifeSeconds) {
      this.bits.shift();
    }
    for (const bit of this.bits) {
      const { position, rotation, scale } = bit.pose;
      bit.age += seconds;
      scale.setScalar(Math.min(Math.max(lifeSeconds - bit.age, 0.01), 1));
      if (position.y > FLOOR) {
        bit.velocity.y -= gravity * seconds;
        bit.velocity.multiplyScalar(Math.exp(-drag * seconds));
        position.addScaledVector(bit.velocity, seconds);
        position.y = Math.max(position.y, FLOOR);
        rotation.x = position.y > FLOOR ? rotation.x + 3 * seconds : 0;
      }
    }
  }

  show(): void {
    this.object.count = this.bits.length;
    this.object.visible = this.bits.length > 0;
    this.bits.forEach(({ pose }, index) => {
      pose.updateMatrix();
      this.object.setMatrixAt(index, pose.matrix);
    });
    this.object.instanceMatrix.needsUpdate = true;
  }
}
