// One bird's build: its breed's, or a blend of its blood's breeds, and of a hatchling while it grows.

import type { Blood } from "../../protocol.gen";
import type { Hold } from "./animated-figure";
import { type Breed, type Carriage, ORNAMENTS, ZONES } from "./breed";
import { BREEDS } from "./breeds";
import type { Appearance } from "./figure";

/** The shares add up to 1. */
type Mixture = { breed: Breed; share: number }[];

/** The share of the blood that must agree on a marking, or on an ornament, for the bird to have it. */
const MARKINGS_SHARE = 0.749;
const ORNAMENT_SHARE = 0.499;
/** With less, the tail is only broad and raised. */
const FAN_SHARE = 0.6;

const BONES = ["body", "neck", "nape", "head", "tail"] as const;

const HATCHLING: Breed = {
  shape: { hatchling: 1, domed: 0.9 },
  carriage: { neck: { up: -0.016 }, nape: { up: -0.018 }, head: { scale: 1.6 } },
};

function mean(mixture: Mixture, measure: (breed: Breed) => number | boolean | undefined): number {
  return mixture.reduce((sum, { breed, share }) => sum + share * Number(measure(breed) ?? 0), 0);
}

function meanHold(mixture: Mixture, bone: keyof Carriage): Hold {
  return {
    pitch: mean(mixture, (breed) => breed.carriage?.[bone]?.pitch),
    up: mean(mixture, (breed) => breed.carriage?.[bone]?.up),
    forward: mean(mixture, (breed) => breed.carriage?.[bone]?.forward),
    scale: mean(mixture, (breed) => breed.carriage?.[bone]?.scale ?? 1),
  };
}

function meanFrame(mixture: Mixture): Required<Pick<Breed, "shape" | "carriage">> {
  const shape: Record<string, number> = {};
  for (const { breed, share } of mixture) {
    for (const [key, weight] of Object.entries(breed.shape ?? {})) {
      shape[key] = (shape[key] ?? 0) + share * weight;
    }
  }
  const carriage = Object.fromEntries(BONES.map((bone) => [bone, meanHold(mixture, bone)]));
  return { shape, carriage };
}

/** The largest share first. */
function mixtureOf(blood: Blood): Mixture {
  const total = Object.values(blood).reduce((sum, share) => sum + share, 0);
  return Object.entries(blood)
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([id, share]) => ({ breed: BREEDS[id] ?? {}, share: share / total }))
    .sort((a, b) => b.share - a.share);
}

function crossOf(mixture: Mixture): Breed {
  const foremost = mixture[0]?.breed ?? {};
  const shareWearing = (ornament: (typeof ORNAMENTS)[number]): number =>
    mean(mixture, (breed) => breed.wears?.includes(ornament));
  const agreed = <Key extends keyof Breed>(key: Key): Breed[Key] | undefined =>
    mean(mixture, (breed) => breed[key] === foremost[key]) > MARKINGS_SHARE
      ? foremost[key]
      : undefined;

  const { shape, carriage } = meanFrame(mixture);
  shape.broad_tail = (shape.broad_tail ?? 0) + 3 * shareWearing("fan");
  return {
    shape,
    carriage,
    size: mean(mixture, (breed) => breed.size ?? 1),
    crest: mixture.find(({ breed }) => breed.crest)?.breed.crest,
    wears: ORNAMENTS.filter(
      (ornament) => shareWearing(ornament) > (ornament === "fan" ? FAN_SHARE : ORNAMENT_SHARE),
    ),
    white: ZONES.filter(
      (zone) => mean(mixture, (breed) => breed.white?.includes(zone)) > MARKINGS_SHARE,
    ),
    finish: agreed("finish"),
    eye: agreed("eye"),
    cere: agreed("cere"),
    beak: agreed("beak"),
  };
}

function squabOf(adult: Breed, growth: number): Breed {
  const frame = meanFrame([
    { breed: adult, share: growth },
    { breed: HATCHLING, share: 1 - growth },
  ]);
  return { ...adult, ...frame, eye: "dark" };
}

export function buildOf({
  breed,
  blood,
  growth,
}: Pick<Appearance, "breed" | "blood" | "growth">): Breed {
  const mixture = mixtureOf(blood ?? {});
  const adult = mixture.length > 1 ? crossOf(mixture) : (BREEDS[breed] ?? {});
  return growth === undefined ? adult : squabOf(adult, growth);
}
