// The street around the loft on show: the neighbours' roofs and flocks, and the mix being replayed.

import { Group, MathUtils, type Object3D, type Ray, Vector3 } from "three";
import modelUrl from "../../../../../models/street.glb";
import { playingMix } from "../../../../state/street";
import {
  type Neighbour,
  neighbourhood,
  roofClicks,
  showsStreet,
} from "../../../../state/street/neighbourhood";
import { atStreet } from "../../../../state/view";
import { loadPigeons, type Pigeons } from "../../../birds/pigeon";
import { loadModel } from "../../../core/load-model";
import type { Town } from "../../../outdoors/town";
import { type Frame, narrowness } from "../../../stage/habitat";
import { Feathers } from "./feathers";
import { Flags } from "./flags";
import { Houses } from "./houses";
import { Labels } from "./labels";
import { MixReplay } from "./mix-replay";
import { NeighbourFlocks } from "./neighbour-flocks";
import { type Plot, plotsOf } from "./plots";
import { Ribbons } from "./ribbons";

/** A click may miss the middle of a loft by so many metres. */
const CLICK_METRES = 2.8;

export class Street {
  readonly object = new Group();
  replay: MixReplay | undefined;
  private readonly plots: Plot[];
  private readonly houses: Houses;
  private readonly flags: Flags;
  private readonly flocks: NeighbourFlocks;
  private readonly labels = new Labels();
  private readonly ribbons = new Ribbons();
  private readonly feathers = new Feathers();
  private neighbours: Neighbour[] | undefined;
  private readonly point = new Vector3();

  constructor(
    model: Object3D,
    town: Town,
    private readonly pigeons: Pigeons,
  ) {
    this.plots = plotsOf(model);
    this.houses = new Houses(model, this.plots, town);
    this.flags = new Flags(this.plots);
    this.flocks = new NeighbourFlocks(pigeons, this.plots);
    const parts = [this.houses, this.flags, this.flocks, this.labels, this.ribbons, this.feathers];
    this.object.add(...parts.map(({ object }) => object));
  }

  update(frame: Frame, time: number): void {
    const neighbours = neighbourhood.value;
    if (neighbours !== this.neighbours) {
      this.settle(neighbours);
    }
    this.object.visible = showsStreet.value;
    this.flags.show(neighbours, frame.calm ? 0 : time);
    this.flocks.show(time, frame.calm);
    this.labels.clear();
    this.ribbons.clear();
    if (this.replay && playingMix.value) {
      const elapsed = (performance.now() - playingMix.value.startedAt) / 1000;
      this.replay.show(frame, Math.max(elapsed, 0), this.labels, this.ribbons);
    } else if (atStreet.value) {
      this.nameRoofs(neighbours, frame);
    }
    this.feathers.show(this.replay?.seconds ?? 0);
  }

  actionAt(ray: Ray): (() => void) | undefined {
    const missOf = (neighbour: Neighbour) => ray.distanceToPoint(this.plotOf(neighbour).middle);
    const [nearest] = neighbourhood.value
      .filter((neighbour) => neighbour.plot > 0 && missOf(neighbour) < CLICK_METRES)
      .sort((a, b) => missOf(a) - missOf(b));
    return nearest && (() => roofClicks.tell(nearest));
  }

  private plotOf({ plot }: Neighbour): Plot {
    return this.plots[plot] as Plot;
  }

  /** The other flocks stay in during a mix, so that only its two are in the sky. */
  private settle(neighbours: Neighbour[]): void {
    const mix = playingMix.value?.mix;
    this.neighbours = neighbours;
    this.houses.paint(neighbours);
    this.flocks.settle(
      mix ? neighbours.slice(2).map((each) => ({ ...each, flying: 0 })) : neighbours,
    );
    if (mix !== this.replay?.mix) {
      const plots = neighbours.slice(0, 2).map((side) => this.plotOf(side));
      this.replay?.dispose();
      this.replay = mix && new MixReplay(mix, plots, this.pigeons);
      if (this.replay) {
        this.object.add(this.replay.object);
      }
    }
  }

  private nameRoofs(neighbours: Neighbour[], frame: Frame): void {
    const pixels = MathUtils.lerp(26, 20, narrowness(frame));
    for (const neighbour of neighbours) {
      this.point.copy(this.plotOf(neighbour).middle).y += 1.7;
      this.labels.show({ roof: neighbour.roof, text: neighbour.name }, this.point, pixels, frame);
    }
  }
}

export async function loadStreet(town: Town): Promise<Street> {
  const [{ scene }, pigeons] = await Promise.all([loadModel(modelUrl), loadPigeons()]);
  return new Street(scene, town, pigeons);
}
