// Makes a figure of one particular pigeon.

import type { BufferGeometry } from "three";
import type { GLTF } from "three/addons/loaders/GLTFLoader.js";
import modelUrl from "../../../models/pigeon.glb";
import type { Id, Looks } from "../../protocol.gen";
import { loadModel } from "../core/load-model";
import { defines } from "../core/shader-defines";
import { AnimatedFigure, type AnimationStyle, skinnedMesh } from "./animated-figure";
import { type Breed, ORNAMENTS, type Ornament, ZONES } from "./breed";
import { buildOf } from "./build";
import { pigeonUniforms } from "./colours";
import { type Fluff, growDown } from "./down";
import { type Appearance, type Clip, EYES_OPEN, type Figure, SPROUTING } from "./figure";
import pigeonShader from "./pigeon.glsl";
import { Plumage } from "./plumage";
import { partNames, sculpt } from "./sculpt";
import squabShader from "./squab.glsl";

/** Metres a second at which the walk clip's feet do not slide. */
export const WALK_SPEED = 0.234;

export interface Pigeons {
  create(appearance: Appearance): Figure<Clip>;
  /** The same bird in a few hundred triangles. */
  createDistant(appearance: Appearance): Figure<Clip>;
  /** A plain, stiff pigeon, with its wings so far spread. */
  silhouette(spread: number): BufferGeometry;
}

const STANDING: AnimationStyle = { spread: 0, fanned: 0, carriage: 1 };
const FLYING: AnimationStyle = { spread: 1, fanned: 0, carriage: 0 };
const MANNERS: Record<Clip, AnimationStyle> = {
  idle: STANDING,
  walk: STANDING,
  alert: STANDING,
  peck: { ...STANDING, carriage: 0.3 },
  preen: { ...STANDING, carriage: 0.7 },
  bow: { ...STANDING, fanned: 0.8, carriage: 0.8 },
  sit: { ...STANDING, carriage: 0.8, drowsy: 0.3 },
  sit_and_bill: { ...STANDING, carriage: 0.8, drowsy: 0.6 },
  bill: { ...STANDING, carriage: 0.8, drowsy: 0.4 },
  feed: { ...STANDING, carriage: 0.5 },
  beg: STANDING,
  flap: FLYING,
  glide: { ...FLYING, fanned: 0.3 },
  land: { ...FLYING, fanned: 1 },
};

const FEET: Record<NonNullable<Looks["feet"]>, Ornament[]> = {
  grouse: ["grouse"],
  slipper: ["slipper"],
  muffs: ["grouse", "slipper"],
};

const FURLED_TAIL = { pitch: 35 };
const PLAIN_MUFFS = 0.55;
const KINDS_KEPT = 160;
const HEN_SIZE = 0.95;
const SHADER = defines("ZONE", [...ZONES, "count"]) + pigeonShader + squabShader;

/** From 0 to 1, and always the same for one bird. */
function luckOf(id: Id): number {
  let hash = 0;
  for (const character of id) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0) / 2 ** 32;
}

function hiddenParts({ looks, growth = 1, furled }: Appearance, breed: Breed): readonly string[] {
  if (growth < SPROUTING) {
    return ORNAMENTS;
  }
  const worn = [...(breed.wears ?? []), ...(looks.feet ? FEET[looks.feet] : [])];
  if (looks.crested) {
    worn.push(breed.crest ?? "peak");
  }
  const unworn = ORNAMENTS.filter((ornament) => !worn.includes(ornament));
  return worn.includes("fan") ? [...unworn, furled ? "fan" : "tail"] : unworn;
}

/** As breeders know, a dilute or an almond hatches with short down. */
function fluffOf({ growth, looks }: Appearance, meshName: string): Fluff | undefined {
  const length = looks.dilute || looks.almond ? 0.55 : 1;
  const density = meshName === "near" ? 1 : 0.15;
  return growth === undefined ? undefined : { growth, length, density };
}

function pigeonsFrom(model: GLTF): Pigeons {
  const geometries = new Map<string, BufferGeometry>();

  /** Crosses come in endless kinds, so the kinds longest unasked for are forgotten. */
  function geometryOf(meshName: string, appearance: Appearance, breed: Breed): BufferGeometry {
    const { looks } = appearance;
    const muffs = looks.feet === "muffs" ? (breed.shape?.full_muffs ?? PLAIN_MUFFS) : 0;
    const shape = { ...breed.shape, full_muffs: muffs };
    const hidden = hiddenParts(appearance, breed);
    const fluff = fluffOf(appearance, meshName);
    const kind = JSON.stringify([meshName, shape, hidden, fluff]);
    let geometry = geometries.get(kind);
    if (!geometry) {
      const source = skinnedMesh(model.scene, meshName);
      geometry = sculpt(source, shape, hidden);
      if (fluff) {
        growDown(geometry, partNames(source), fluff);
      }
    }
    geometries.delete(kind);
    geometries.set(kind, geometry);
    for (const [stale, unused] of [...geometries].slice(0, -KINDS_KEPT)) {
      unused.dispose();
      geometries.delete(stale);
    }
    return geometry;
  }

  function create(meshName: string, appearance: Appearance): Figure<Clip> {
    const source = skinnedMesh(model.scene, meshName);
    const breed = buildOf(appearance);
    const geometry = geometryOf(meshName, appearance, breed);
    const furls = appearance.furled && breed.wears?.includes("fan");
    const luck = luckOf(appearance.id);
    const uniforms = pigeonUniforms(appearance, breed, luck);
    const costume = {
      model,
      meshName,
      geometry,
      plumage: new Plumage("pigeon", partNames(source), SHADER, uniforms),
      manners: MANNERS,
      sleepiness: 1 - (appearance.growth ?? 1) / EYES_OPEN,
      carriage: { ...breed.carriage, ...(furls && { tail: FURLED_TAIL }) },
      size: (breed.size ?? 1) * (appearance.sex === "hen" ? HEN_SIZE : 1),
      phase: luck,
      bare: true,
    };
    return new AnimatedFigure<Clip>(costume, "idle");
  }

  return {
    create: (appearance) => create("near", appearance),
    createDistant: (appearance) => create("distant", appearance),
    silhouette: (spread) => {
      const geometry = sculpt(skinnedMesh(model.scene, "distant"), { spread }, ORNAMENTS);
      geometry.morphAttributes = {};
      return geometry;
    },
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
