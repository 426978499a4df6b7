// Makes a figure of one particular pigeon.

import type { BufferGeometry } from "three";
import type { GLTF } from "three/addons/loaders/GLTFLoader.js";
import modelUrl from "../../../models/pigeon.glb";
import type { Id, Looks } from "../../protocol.gen";
import { loadModel } from "../load";
import { type Breed, ORNAMENTS, type Ornament, ZONES } from "./breed";
import { BREEDS } from "./breeds";
import { pigeonUniforms } from "./colours";
import type { Appearance, Clip, Figure } from "./figure";
import pigeonShader from "./pigeon.glsl";
import { defines, Plumage } from "./plumage";
import { type Manner, Puppet, skinnedMesh } from "./puppet";
import { partNames, sculpt } from "./sculpt";

/** Metres a second at which the walk clip's feet do not slide. */
export const WALK_SPEED = 0.234;

export interface Pigeons {
  create(appearance: Appearance): Figure<Clip>;
  /** The same bird in a few hundred triangles. */
  createDistant(appearance: Appearance): Figure<Clip>;
}

const STANDING: Manner = { spread: 0, fanned: 0, carriage: 1 };
const FLYING: Manner = { spread: 1, fanned: 0, carriage: 0 };
const MANNERS: Record<Clip, Manner> = {
  idle: STANDING,
  walk: STANDING,
  alert: STANDING,
  peck: { ...STANDING, carriage: 0.3 },
  preen: { ...STANDING, carriage: 0.7 },
  bow: { ...STANDING, fanned: 0.8, carriage: 0.8 },
  flap: FLYING,
  glide: { ...FLYING, fanned: 0.3 },
  land: { ...FLYING, fanned: 1 },
};

const FEET: Record<NonNullable<Looks["feet"]>, Ornament[]> = {
  grouse: ["grouse"],
  slipper: ["slipper"],
  muffs: ["grouse", "slipper"],
};

const HEN_SIZE = 0.95;
const SHADER = defines("ZONE", [...ZONES, "count"]) + pigeonShader;

/** From 0 to 1, and always the same for one bird. */
function luckOf(id: Id): number {
  let hash = 0;
  for (const character of id) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0) / 2 ** 32;
}

function hiddenParts(looks: Looks, breed: Breed): string[] {
  const worn = [...(breed.wears ?? []), ...(looks.feet ? FEET[looks.feet] : [])];
  if (looks.crested) {
    worn.push(breed.crest ?? "peak");
  }
  const unworn = ORNAMENTS.filter((ornament) => !worn.includes(ornament));
  return worn.includes("fan") ? [...unworn, "tail"] : unworn;
}

function pigeonsFrom(model: GLTF): Pigeons {
  const geometries = new Map<string, BufferGeometry>();

  function create(meshName: string, appearance: Appearance): Figure<Clip> {
    const { looks, sex } = appearance;
    const source = skinnedMesh(model.scene, meshName);
    const breed = BREEDS[appearance.breed] ?? {};
    const kind = [meshName, appearance.breed, looks.crested, looks.feet].join();
    const muffs = looks.feet === "muffs" ? (breed.shape?.full_muffs ?? 0.25) : 0;
    const geometry =
      geometries.get(kind) ??
      sculpt(source, { ...breed.shape, full_muffs: muffs }, hiddenParts(looks, breed));
    geometries.set(kind, geometry);

    const luck = luckOf(appearance.id);
    const uniforms = pigeonUniforms(appearance, breed, luck);
    const costume = {
      model,
      meshName,
      geometry,
      plumage: new Plumage("pigeon", partNames(source), SHADER, uniforms),
      manners: MANNERS,
      carriage: breed.carriage ?? {},
      size: (breed.size ?? 1) * (sex === "hen" ? HEN_SIZE : 1),
      phase: luck,
    };
    return new Puppet<Clip>(costume, "idle");
  }

  return {
    create: (appearance) => create("near", appearance),
    createDistant: (appearance) => create("distant", appearance),
  };
}

let loading: Promise<Pigeons> | undefined;

/** The scene and the portraits share one download, and one geometry for each kind of bird. */
export function loadPigeons(): Promise<Pigeons> {
  loading ??= loadModel(modelUrl).then(pigeonsFrom, (error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
