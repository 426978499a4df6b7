// The neighbours' houses, with each loft in its keeper's paint.

import { Color, Group, type InstancedMesh, MeshLambertMaterial, type Object3D } from "three";
import type { Neighbour } from "../../../../state/street/neighbourhood";
import { instancesOf, setPoses } from "../../../core/instances";
import { named } from "../../../core/model-parts";
import { TEAL } from "../../../outdoors/finishes";
import type { Town } from "../../../outdoors/town";
import type { Plot } from "./plots";

export class Houses {
  readonly object = new Group();
  /** Of every plot but the first, which has the loft on show. */
  private readonly woodwork: InstancedMesh;
  private readonly tints: Record<string, number>;

  constructor(model: Object3D, plots: Plot[], town: Town) {
    const boards = named(model, "woodwork");
    const lofts = plots.slice(1).map(({ loft }) => loft);
    this.tints = boards.userData;
    this.woodwork = instancesOf(boards, lofts.length);
    this.woodwork.material = town.weatherShading.expose(
      new MeshLambertMaterial({ vertexColors: true, flatShading: true }),
    );
    setPoses(this.woodwork, lofts);
    this.object.add(
      this.woodwork,
      town.dress(named(model, "houses"), () => 0),
    );
  }

  paint(neighbours: Neighbour[]): void {
    const { woodwork } = this;
    for (let index = 0; index < woodwork.count; index++) {
      const paint = neighbours.find(({ plot }) => plot === index + 1)?.paint;
      woodwork.setColorAt(index, paint ? new Color(this.tints[paint]) : TEAL);
    }
    if (woodwork.instanceColor) {
      woodwork.instanceColor.needsUpdate = true;
    }
  }
}
