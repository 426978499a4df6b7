// Grows a squab's down and pin feathers on its sculpted skin. Each hair is one triangle, made here
// rather than in the model, so that it fits every breed and age and costs nothing to download.

import { BufferAttribute, type BufferGeometry, MathUtils, Triangle, Vector3 } from "three";

const { seededRandom, smoothstep, lerp } = MathUtils;

export interface Fluff {
  /** From 0, just hatched, to 1. */
  growth: number;
  /** The down's length, beside a blue squab's. */
  length: number;
  /** The share of the hairs to draw. Fewer are broader. */
  density: number;
}

interface Hair {
  part: "down" | "pin";
  /** In metres. */
  length: number;
  width: number;
  /** How far it stands out from the skin, and how far it strays from its neighbours. */
  rise: number;
  stray: number;
}

/** A corner of a hair. It is weighted and lit as the `root` vertex is. */
interface Corner {
  root: number;
  offset: Vector3;
  part: number;
  /** Along the hair, and the hair's own luck. */
  detail: [number, number];
}

const ROOTS_PER_SQUARE_METRE = 26000;
const BACKWARDS = new Vector3(0, -0.25, -1).normalize();
/** On the body's surface: stations from the tail, and from the back to the belly. */
const EYE = { along: 10.45, down: 0.47 };

/** Down is shed from the wings first and the crown last, and leaves the face bare. */
function hairOnBody(along: number, down: number, { growth, length }: Fluff): Hair | undefined {
  const fromEye = Math.hypot((along - EYE.along) / 1.5, (down - EYE.down) / 0.24);
  const face = Math.min(smoothstep(fromEye, 0.5, 1.3), 1 - smoothstep(along, 11.2, 12.5));
  const lingers = smoothstep(along, 4, 9.5);
  const crown = smoothstep(along, 8.5, 9.8) * (1 - smoothstep(down, 0.05, 0.3));
  const spread = lerp(0.3, 0.45, lingers) + 0.15 * crown;
  const shedAt = lerp(0.25, 0.45, lingers) + spread * seededRandom() ** lerp(3, 0.8, crown);
  if (growth > shedAt || face < 0.1) {
    return undefined;
  }
  const metres = (lerp(0.028, 0.016, lingers) + 0.009 * crown) * lerp(0.6, 1.25, seededRandom());
  // The feathers that come through carry it on their tips, and comb it flat.
  const combed = smoothstep(growth, 0.2, 0.5) * (1 - crown);
  return {
    part: "down",
    length: length * face * metres,
    width: lerp(0.003, 0.0013, combed),
    rise: lerp(1, 0.4, combed),
    stray: lerp(0.7, 0.35, combed),
  };
}

function hairOnWing(depth: number, { growth, length }: Fluff): Hair | undefined {
  const pins = smoothstep(growth, 0.05, 0.25) * (1 - smoothstep(growth, 0.3, 0.55));
  if (depth > 0.2 && seededRandom() < 0.33 * pins) {
    return { part: "pin", length: 0.012 + 0.06 * growth, width: 0.006, rise: 0.35, stray: 0.1 };
  }
  if (growth < 0.55 * seededRandom() ** 2) {
    return { part: "down", length: 0.018 * length, width: 0.003, rise: 0.6, stray: 0.5 };
  }
  return undefined;
}

function scattered(): Vector3 {
  return new Vector3(seededRandom(), seededRandom(), seededRandom()).subScalar(0.5);
}

/** The two corners at its base, and its tip, from the point where it grows. */
function outline(hair: Hair, outward: Vector3, breadth: number): Vector3[] {
  const heading = BACKWARDS.clone().projectOnPlane(outward).multiplyScalar(0.8);
  heading.addScaledVector(outward, hair.rise).addScaledVector(scattered(), hair.stray);
  const facing = scattered().addScaledVector(outward, 0.15 / hair.stray);
  const side = facing.cross(heading).setLength((hair.width * breadth) / 2);
  return [side, side.clone().negate(), heading.setLength(hair.length)];
}

function pointOn({ a, b, c }: Triangle): Vector3 {
  return a.clone().lerp(b.clone().lerp(c, seededRandom()), Math.sqrt(seededRandom()));
}

function cornersOf(skin: BufferGeometry, parts: string[], fluff: Fluff): Corner[] {
  const position = skin.getAttribute("position");
  const surface = skin.getAttribute("surface");
  const index = Array.from(skin.index?.array ?? []);
  const corners: Corner[] = [];
  const face = new Triangle();
  for (let first = 0; first < index.length; first += 3) {
    const vertices = index.slice(first, first + 3) as [number, number, number];
    const part = parts[Math.round(skin.getAttribute("part").getX(vertices[0]))];
    if (part !== "body" && part !== "coverts") {
      continue;
    }
    face.setFromAttributeAndIndices(position, ...vertices);
    const expected = face.getArea() * ROOTS_PER_SQUARE_METRE * fluff.density;
    for (let left = Math.floor(expected + seededRandom()); left > 0; left--) {
      const root = vertices[Math.floor(3 * seededRandom())] as number;
      const [u, v] = [surface.getX(root), surface.getY(root)];
      const hair = part === "body" ? hairOnBody(u, v, fluff) : hairOnWing(v, fluff);
      if (!hair) {
        continue;
      }
      const base = pointOn(face).sub(new Vector3().fromBufferAttribute(position, root));
      const outward = new Vector3().fromBufferAttribute(skin.getAttribute("normal"), root);
      const luck = seededRandom();
      outline(hair, outward, fluff.density ** -0.5).forEach((point, corner) => {
        const detail: Corner["detail"] = [Number(corner === 2), luck];
        corners.push({ root, offset: point.add(base), part: parts.indexOf(hair.part), detail });
      });
    }
  }
  return corners;
}

/** The attribute, followed by a copy of its value at each corner's root. */
function extended(old: BufferAttribute, corners: Corner[]): BufferAttribute {
  const Numbers = old.array.constructor as Float32ArrayConstructor;
  const numbers = new Numbers((old.count + corners.length) * old.itemSize);
  const attribute = new BufferAttribute(numbers, old.itemSize, old.normalized).set(old.array);
  corners.forEach(({ root }, index) => {
    attribute.copyAt(old.count + index, old, root);
  });
  attribute.name = old.name;
  return attribute;
}

export function growDown(skin: BufferGeometry, parts: string[], fluff: Fluff): void {
  seededRandom(1);
  const corners = cornersOf(skin, parts, fluff);
  const first = skin.getAttribute("position").count;
  for (const [name, old] of Object.entries(skin.attributes)) {
    skin.setAttribute(name, extended(old as BufferAttribute, corners));
  }
  for (const name of ["position", "normal"] as const) {
    const targets = (skin.morphAttributes[name] ?? []) as BufferAttribute[];
    skin.morphAttributes[name] = targets.map((old) => extended(old, corners));
  }
  const poses = [skin.getAttribute("position"), ...(skin.morphAttributes.position ?? [])];
  const point = new Vector3();
  corners.forEach(({ offset, part, detail }, index) => {
    const vertex = first + index;
    for (const pose of poses) {
      point.fromBufferAttribute(pose, vertex).add(offset);
      pose.setXYZ(vertex, point.x, point.y, point.z);
    }
    skin.getAttribute("part").setX(vertex, part);
    skin.getAttribute("detail").setXY(vertex, ...detail);
  });
  skin.setIndex([...(skin.index?.array ?? []), ...corners.map((_, index) => first + index)]);
}
