// Cuts one kind of bird out of a model that holds them all. Shape keys that never change are mixed
// in once, and unworn ornaments are left out, so the GPU pays for neither.

import { BufferAttribute, BufferGeometry, type SkinnedMesh, Vector3 } from "three";
import { deepCloneAttribute } from "three/addons/utils/BufferGeometryUtils.js";

/** The shape keys that stay live, as morph targets of the same names, if a model has them. */
export const LIVE_KEYS = ["spread", "fanned", "fluffed"] as const;

type ShapeWeights = Partial<Record<string, number>>;

/** The model's parts, in the order of the numbers that its vertices carry. */
export function partNames(model: SkinnedMesh): string[] {
  return model.userData.parts.split(" ");
}

function mixPositions(model: SkinnedMesh, weights: ShapeWeights): BufferAttribute {
  const base = model.geometry.getAttribute("position");
  const keys = Object.entries(model.morphTargetDictionary ?? {}).flatMap(([name, index]) => {
    const offsets = model.geometry.morphAttributes.position?.[index];
    const weight = weights[name];
    return offsets && weight ? [{ offsets, weight }] : [];
  });
  const mixed = new BufferAttribute(new Float32Array(base.count * 3), 3);
  const point = new Vector3();
  const offset = new Vector3();
  for (let vertex = 0; vertex < base.count; vertex++) {
    point.fromBufferAttribute(base, vertex);
    for (const { offsets, weight } of keys) {
      point.addScaledVector(offset.fromBufferAttribute(offsets, vertex), weight);
    }
    mixed.setXYZ(vertex, point.x, point.y, point.z);
  }
  return mixed;
}

/** The index of a geometry that leaves these parts out. */
export function cornersWithout(model: SkinnedMesh, hiddenParts: readonly string[]): number[] {
  const hidden = partNames(model).map((name) => hiddenParts.includes(name));
  const parts = model.geometry.getAttribute("uv2");
  const corners = Array.from(model.geometry.index?.array ?? []);
  return corners.filter((vertex) => !hidden[Math.round(parts.getX(vertex))]);
}

export function sculpt(
  model: SkinnedMesh,
  weights: ShapeWeights,
  hiddenParts: readonly string[],
): BufferGeometry {
  const corners = cornersWithout(model, hiddenParts);
  const shaped = (liveKey: ShapeWeights): BufferGeometry => {
    const geometry = new BufferGeometry().setIndex(corners);
    geometry.setAttribute("position", mixPositions(model, { ...weights, ...liveKey }));
    geometry.computeVertexNormals();
    return geometry;
  };

  const geometry = shaped({});
  for (const key of LIVE_KEYS.filter((key) => key in (model.morphTargetDictionary ?? {}))) {
    const target = shaped({ [key]: 1 });
    for (const name of ["position", "normal"]) {
      const attribute = target.getAttribute(name);
      attribute.name = key;
      geometry.morphAttributes[name] = [...(geometry.morphAttributes[name] ?? []), attribute];
    }
  }
  const copied = {
    surface: "uv",
    detail: "uv1",
    part: "uv2",
    skinIndex: "skinIndex",
    skinWeight: "skinWeight",
  };
  for (const [name, source] of Object.entries(copied)) {
    const attribute = model.geometry.getAttribute(source) as BufferAttribute;
    geometry.setAttribute(name, deepCloneAttribute(attribute));
  }
  geometry.computeBoundingSphere();
  return geometry;
}
