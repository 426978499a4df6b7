// The loft's nest boxes: how many are fitted, who belongs in which, and how far the squabs have grown.

import { computed } from "@preact/signals";
import { Group, type InstancedMesh, MathUtils, Object3D, Vector3 } from "three";
import type { Id } from "../../../protocol.gen";
import { courting, growthIn } from "../../../state/nests";
import { type ShownLoft, shownLoft } from "../../../state/shown-loft";
import { shownDayProgress } from "../../../state/visit";
import { easingFactor } from "../../core/easing";
import { instancesOf, setPoses } from "../../core/instances";
import { markers, named } from "../../core/model-parts";
import { Scatter, type ScatterKind } from "../../effects/scatter";
import { HALF_GROWN, NestBox, type Role } from "./nest-box";
import type { Actor, Order } from "./pigeon/actor";

interface Resident {
  /** The nest's number, from 1. */
  number: number;
  role: Role;
  /** Of the nest's squabs, by whole days, from 0 towards 1. */
  growth?: number;
}

/** A squab's size beside its grown size. */
const HATCHED_STATURE = 0.4;
const FLEDGING_STATURE = 0.92;

const CHIPS: ScatterKind = {
  colour: 0xfffaf0,
  radii: [0.009, 0.002, 0.011],
  gravity: 2.5,
  drag: 1,
  lifeSeconds: 1.3,
};
const CHIPS_THROW = new Vector3(0, 0.8, 0.15);

function residentsOf({ nests, birds, day }: ShownLoft): Map<Id, Resident> {
  const found = new Map<Id, Resident>();
  for (const [key, nest] of Object.entries(nests)) {
    const number = Number(key);
    const growth = growthIn(nest, day);
    if (growth === undefined) {
      const pair = [nest.hen, nest.cock].filter((id) => birds[id]?.status === "nesting");
      pair.forEach((id, place) => {
        found.set(id, { number, role: place === 0 ? "sitter" : "mate" });
      });
      continue;
    }
    found.set(nest.first_chick, { number, role: 0, growth });
    found.set(nest.second_chick, { number, role: 1, growth });
    const nurse = [nest.hen, nest.cock].find((id) => birds[id]?.status === "home");
    if (nurse && growth < HALF_GROWN) {
      found.set(nurse, { number, role: "mate", growth });
    }
  }
  return found;
}

/** The box that the next pair will take: the first that is free. */
const vacancy = computed(() => {
  const { nests = {}, nest_boxes = 0 } = shownLoft.value ?? {};
  return Array.from({ length: nest_boxes }, (_, index) => index + 1).find((box) => !nests[box]);
});

/** Those of a planned pair that are at home, in the box that would be theirs. */
function suitorsIn({ birds }: ShownLoft): [Id, Resident][] {
  const number = vacancy.value;
  const { cock = "", hen = "" } = courting.value ?? {};
  if (number === undefined) {
    return [];
  }
  const pair: [Id, Resident][] = [
    [hen, { number, role: "sitter" }],
    [cock, { number, role: "mate" }],
  ];
  return pair.filter(([id]) => birds[id]?.status === "home");
}

const isHatching = (box: NestBox): boolean => box.hatching;

const residents = computed(() => {
  const loft = shownLoft.value;
  return loft && new Map([...residentsOf(loft), ...suitorsIn(loft)]);
});

export class Nests {
  readonly object = new Group();
  private readonly boxes: NestBox[];
  private readonly fittings: InstancedMesh;
  private readonly shells: InstancedMesh;
  private readonly shellPoses: Object3D[] = [];
  private readonly chips = new Scatter(CHIPS);

  constructor(rooftop: Object3D) {
    this.boxes = markers(rooftop, "nest_").map((marker, index) => new NestBox(marker, index + 1));
    this.fittings = instancesOf(named(rooftop, "fittings"), this.boxes.length);
    this.fittings.castShadow = true;
    this.shells = instancesOf(named(rooftop, "shell"), 4 * this.boxes.length);
    this.object.add(this.fittings, this.shells, this.chips.object);
  }

  get fittedCount(): number {
    return shownLoft.value?.nest_boxes ?? 1;
  }

  private get fitted(): NestBox[] {
    return this.boxes.slice(0, this.fittedCount);
  }

  /** The one that a planned pair would take, or else those in use, or else all that are fitted. */
  get worthSeeing(): Vector3[] {
    const offered = courting.value && this.boxes[(vacancy.value ?? 0) - 1];
    if (offered) {
      return [offered.position];
    }
    const used = this.fitted.filter((_, index) => shownLoft.value?.nests[index + 1]);
    return (used.length > 0 ? used : this.fitted).map((box) => box.position);
  }

  /** The first box in which eggs are hatching. */
  get hatching(): NestBox | undefined {
    return this.boxes.find(isHatching);
  }

  boxOf(bird: Id): NestBox | undefined {
    return this.boxes[(residents.value?.get(bird)?.number ?? 0) - 1];
  }

  /** Starts the hatching of this chick's clutch. Returns the seconds until it is out. */
  hatch(chick: Id): number {
    const box = this.boxOf(chick);
    box?.hatch();
    return box?.secondsUntilOut(residents.value?.get(chick)?.role === 0 ? 0 : 1) ?? 0;
  }

  orderFor({ appearance }: Actor): Order | undefined {
    const resident = residents.value?.get(appearance.id);
    return resident && this.boxOf(appearance.id)?.orderFor(resident.role, resident.growth);
  }

  step(seconds: number, calm: boolean): void {
    for (const box of this.boxes) {
      const broken = box.step(seconds, calm ? 0 : seconds);
      if (broken && !calm) {
        this.chips.throw(18, broken, CHIPS_THROW, 0.7);
      }
    }
    this.chips.step(seconds);
  }

  /** Gives a squab the size and feathers of its age, and any other bird its grown ones. */
  rear({ appearance, body }: Actor, seconds: number): void {
    const resident = residents.value?.get(appearance.id);
    const role = resident?.role;
    const growth = resident?.growth;
    body.furled = resident !== undefined;
    if (typeof role === "number") {
      const emerged = this.boxOf(appearance.id)?.emerged(role) ?? 1;
      const pop = emerged + 0.3 * Math.sin(Math.PI * emerged);
      body.growth = growth;
      body.stature = pop * MathUtils.lerp(HATCHED_STATURE, FLEDGING_STATURE, growth ?? 0);
    } else {
      body.growth = undefined;
      body.stature = MathUtils.lerp(body.stature, 1, easingFactor(seconds, 0.5));
    }
  }

  show(): void {
    if (this.fittings.count !== this.fittedCount) {
      const places = this.fitted.map(({ position }) => new Object3D().translateOnAxis(position, 1));
      setPoses(this.fittings, places);
    }
    const loft = shownLoft.value;
    this.shellPoses.length = 0;
    for (const box of this.boxes) {
      const daysLeft = (loft?.nests[box.number]?.hatches_on_day ?? 0) - (loft?.day ?? 0);
      if (daysLeft > 0 || box.hatching) {
        const restless = daysLeft === 1 ? 0.4 + 0.6 * shownDayProgress() : 0;
        this.shellPoses.push(...box.poseShells(restless));
      }
    }
    setPoses(this.shells, this.shellPoses);
    this.chips.show();
  }
}
