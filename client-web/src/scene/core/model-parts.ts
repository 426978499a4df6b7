// Finds the parts of a loaded model, and joins its many copies into a few meshes.

import {
  BufferAttribute,
  BufferGeometry,
  Group,
  type Material,
  Mesh,
  type Object3D,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { TURN } from "./easing";

type Part = Mesh<BufferGeometry, Material>;

const WEDGES = 10;

export function named(model: Object3D, name: string): Object3D {
  const found = model.getObjectByName(name);
  if (!found) {
    throw new Error(`The model has no part named "${name}"`);
  }
  return found;
}

/** The markers whose names start so, in the order of their names. */
export function markers(model: Object3D, prefix: string): Object3D[] {
  const found = model.children.filter((child) => child.name.startsWith(prefix));
  return found.sort((a, b) => a.name.localeCompare(b.name));
}

export function meshesOf(model: Object3D): Part[] {
  return model.getObjectsByProperty("isMesh", true) as Part[];
}

/** A copy of the mesh's positions and colours as plain floats, moved to where the mesh stands. */
export function placedGeometry(mesh: Mesh): BufferGeometry {
  const geometry = new BufferGeometry().setIndex(mesh.geometry.index);
  for (const name of ["position", "color"]) {
    const packed = mesh.geometry.getAttribute(name);
    const floats = new BufferAttribute(new Float32Array(packed.count * 3), 3);
    for (let index = 0; index < packed.count; index++) {
      floats.setXYZ(index, packed.getX(index), packed.getY(index), packed.getZ(index));
    }
    geometry.setAttribute(name, floats);
  }
  mesh.updateWorldMatrix(true, false);
  return geometry.applyMatrix4(mesh.matrixWorld);
}

function wedgeOf({ x, z }: Vector3): number {
  return Math.round((Math.atan2(x, z) / TURN) * WEDGES);
}

/** Each joined mesh keeps to one sector, so that those out of sight cost nothing. */
export function joined(model: Object3D, sectorOf = wedgeOf, geometryOf = placedGeometry): Group {
  const batches = new Map<string, { material: Material; parts: BufferGeometry[] }>();
  const distance = (mesh: Mesh) => mesh.getWorldPosition(new Vector3()).length();
  // Nearest first, so that what they hide is never shaded.
  for (const mesh of meshesOf(model).sort((a, b) => distance(a) - distance(b))) {
    const key = `${mesh.material.name} ${sectorOf(mesh.getWorldPosition(new Vector3()))}`;
    const batch = batches.get(key) ?? { material: mesh.material, parts: [] };
    batch.parts.push(geometryOf(mesh));
    batches.set(key, batch);
  }
  const group = new Group();
  for (const { material, parts } of batches.values()) {
    group.add(new Mesh(mergeGeometries(parts), material));
  }
  return group;
}
