// Many copies of a small part of a model, such as a morsel of food, in one draw call.

import {
  type BufferGeometry,
  InstancedMesh,
  type Material,
  type Mesh,
  Object3D,
  type Vector3,
} from "three";
import { TURN } from "./easing";
import { meshesOf } from "./model-parts";
import { seededRandom } from "./random";

/** Takes the part, which has one finish, out of its model. None shows until they are laid. */
export function instancesOf(part: Object3D, capacity: number): InstancedMesh {
  const [{ geometry, material }] = meshesOf(part.removeFromParent()) as [
    Mesh<BufferGeometry, Material>,
  ];
  const copies = new InstancedMesh(geometry, material, capacity);
  copies.receiveShadow = true;
  setPlaces(copies, []);
  return copies;
}

/** Shows one in each pose. */
export function setPoses(copies: InstancedMesh, poses: Object3D[]): void {
  poses.forEach((pose, index) => {
    pose.updateMatrix();
    copies.setMatrixAt(index, pose.matrix);
  });
  copies.count = poses.length;
  copies.visible = poses.length > 0;
  copies.instanceMatrix.needsUpdate = true;
  copies.computeBoundingSphere();
}

/** Shows one at each place, turned as its place decides. */
export function setPlaces(copies: InstancedMesh, places: Vector3[]): void {
  const poses = places.map((place) => {
    const pose = new Object3D();
    pose.position.copy(place);
    return pose.rotateY(TURN * seededRandom(place.z, place.x));
  });
  setPoses(copies, poses);
}

/** Copies of a part, of which the first so many show. */
export class InstancePile {
  readonly object: InstancedMesh;

  constructor(
    piece: Object3D,
    private readonly places: Vector3[],
  ) {
    this.object = instancesOf(piece, places.length);
  }

  show(share: number): void {
    const count = Math.ceil(Math.min(share, 1) * this.places.length);
    if (count !== this.object.count) {
      setPlaces(this.object, this.places.slice(0, count));
    }
  }
}
