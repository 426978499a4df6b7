// The neighbours' birds: plain pigeons that wheel over their roofs, or sit on their lofts.

import {
  type BufferGeometry,
  Color,
  DoubleSide,
  Group,
  InstancedMesh,
  MeshLambertMaterial,
  Object3D,
} from "three";
import { type Neighbour, PLOT_COUNT } from "../../../../state/street/neighbourhood";
import type { Pigeons } from "../../../birds/pigeon";
import { GOLDEN_ANGLE } from "../../../core/easing";
import { setPoses } from "../../../core/instances";
import { seededRandom } from "../../../core/random";
import { STANDING_SCALE } from "../pigeon/body";
import type { Plot } from "./plots";

/** A larger flock is shown with so many birds. */
const MOST_FLYING = 14;
const SITTING = 4;
const FLYING_SCALE = 1.9;
const RADIANS_PER_SECOND = 0.85;
const PLUMAGES = [0xf4f1ea, 0x8792a8, 0x5c6476, 0xf4f1ea, 0xa9694f, 0x9aa3b5, 0x474b58];

/** The wings bend more towards their tips, and each bird has its own beat. */
const WINGBEAT = `
  float beat = sin(21.0 * time + 2.4 * float(gl_InstanceID));
  float span = max(abs(position.x) - 0.04, 0.0);
  transformed.y += span * (0.15 + 0.75 * beat);
  transformed.x *= 1.0 - 0.2 * beat * beat;`;

function plainBirds(
  geometry: BufferGeometry,
  count: number,
): InstancedMesh<BufferGeometry, MeshLambertMaterial> {
  const material = new MeshLambertMaterial({ side: DoubleSide });
  const birds = new InstancedMesh(geometry, material, count);
  for (let index = 0; index < count; index++) {
    birds.setColorAt(index, new Color(PLUMAGES[index % PLUMAGES.length]));
  }
  birds.frustumCulled = false;
  return birds;
}

function seatsOn(plot: Plot, roof: number): Object3D[] {
  return Array.from({ length: SITTING }, (_, seat) => {
    const pose = new Object3D();
    const along = 0.8 * (seat - SITTING / 2 + 0.2 + 0.6 * seededRandom(roof, seat));
    pose.position.set(along, 0, 0).applyQuaternion(plot.loft.quaternion).add(plot.board);
    pose.scale.setScalar(STANDING_SCALE);
    return pose.rotateY(3 * (seededRandom(seat, roof) - 0.5));
  });
}

export class NeighbourFlocks {
  readonly object = new Group();
  private readonly flying;
  private readonly sitting;
  private readonly wingTime = { value: 0 };
  private readonly pose = new Object3D();
  private neighbours: Neighbour[] = [];

  constructor(
    pigeons: Pigeons,
    private readonly plots: Plot[],
  ) {
    this.flying = plainBirds(pigeons.silhouette(1), PLOT_COUNT * MOST_FLYING);
    this.sitting = plainBirds(pigeons.silhouette(0), PLOT_COUNT * SITTING);
    this.flying.material.onBeforeCompile = (shader) => {
      shader.uniforms.time = this.wingTime;
      shader.vertexShader = `uniform float time;\n${shader.vertexShader}`.replace(
        "#include <begin_vertex>",
        `$&${WINGBEAT}`,
      );
    };
    this.pose.scale.setScalar(FLYING_SCALE);
    this.object.add(this.flying, this.sitting);
  }

  /** The loft on show has birds of its own. */
  settle(neighbours: Neighbour[]): void {
    this.neighbours = neighbours.filter(({ plot }) => plot > 0);
    const atHome = this.neighbours.filter(({ flying }) => !flying);
    setPoses(
      this.sitting,
      atHome.flatMap(({ plot, roof }) => seatsOn(this.plots[plot] as Plot, roof)),
    );
  }

  /** Under reduced motion they beat their wings on the spot. */
  show(time: number, calm: boolean): void {
    const { flying } = this;
    flying.count = 0;
    for (const neighbour of this.neighbours) {
      for (let bird = 0; bird < Math.min(neighbour.flying ?? 0, MOST_FLYING); bird++) {
        flying.setMatrixAt(flying.count++, this.wheel(neighbour, bird, calm ? 0 : time).matrix);
      }
    }
    flying.visible = flying.count > 0;
    flying.instanceMatrix.needsUpdate = true;
    this.wingTime.value = time;
  }

  private wheel({ plot, roof }: Neighbour, bird: number, time: number): Object3D {
    const { pose } = this;
    const sense = roof % 2 ? 1 : -1;
    const reach = 0.55 * Math.sqrt(bird + 0.5);
    const place = bird * GOLDEN_ANGLE;
    const radius = 3.4 + 0.6 * reach * Math.cos(place);
    const turned = time * RADIANS_PER_SECOND + roof * GOLDEN_ANGLE + 0.45 * reach * Math.sin(place);
    const height = 6.6 + 0.7 * Math.sin(0.6 * turned) + 0.7 * Math.sin(1.7 * bird + 0.4 * time);
    pose.position.setFromCylindricalCoords(radius, sense * turned, height);
    pose.position.add((this.plots[plot] as Plot).board);
    pose.rotation.set(0, sense * (turned + Math.PI / 2), -0.5 * sense, "YXZ");
    pose.updateMatrix();
    return pose;
  }
}
