// The garden as the hedgehog knows it: an open lawn with things to walk round, and two ways off it.

import { CatmullRomCurve3, type Object3D, Vector3 } from "three";
import { named } from "../outdoors/scenery";

/** A path that starts on the lawn. */
export class Way {
  readonly length: number;
  private readonly curve: CatmullRomCurve3;

  constructor(markers: Object3D[]) {
    this.curve = new CatmullRomCurve3(markers.map((marker) => marker.position));
    this.length = this.curve.getLength();
  }

  pointAt(metres: number): Vector3 {
    return this.curve.getPointAt(Math.min(metres / this.length, 1));
  }
}

/** A point on the lawn, or so many metres along a way. */
export type Spot = { point: Vector3; way?: undefined } | { way: Way; metres: number };

export function pointOf(spot: Spot): Vector3 {
  return spot.way ? spot.way.pointAt(spot.metres) : spot.point;
}

/** The markers named NAME_0, NAME_1 and so on. */
export function series(model: Object3D, name: string): Object3D[] {
  const markers = model.children.filter((child) => child.name.startsWith(`${name}_`));
  return markers.sort((a, b) => a.name.localeCompare(b.name));
}

export class GardenMap {
  readonly burrow: Way;
  readonly trail: Way;
  /** How far along the trail the fence is. */
  readonly metresToGap: number;
  readonly snufflingSpots: number;
  private readonly obstacles: Object3D[];

  constructor(private readonly model: Object3D) {
    this.burrow = new Way(series(model, "burrow"));
    this.trail = new Way(series(model, "trail"));
    this.metresToGap = this.marker("gap").position.distanceTo(this.trail.pointAt(0));
    this.snufflingSpots = series(model, "snuffling").length;
    this.obstacles = series(model, "obstacle");
  }

  marker(name: string): Object3D {
    return named(this.model, name);
  }

  /** The direction in which to cross the lawn: straight, or past the nearest thing in between. */
  course(from: Vector3, to: Vector3): Vector3 {
    const straight = to.clone().sub(from).normalize();
    let course = straight;
    let clear = from.distanceTo(to);
    for (const { position, userData } of this.obstacles) {
      const towards = position.clone().sub(from);
      const ahead = towards.dot(straight);
      const aside = towards.z * straight.x - towards.x * straight.z;
      if (ahead > 0 && ahead < clear && Math.abs(aside) < userData.radius) {
        clear = ahead;
        const swerve = Math.asin(Math.min(userData.radius / towards.length(), 1));
        // Always by the front or always by the back, so that it never tries between the dishes.
        const side = Math.sign(straight.x) * (from.z + to.z > 2 * position.z ? -1 : 1);
        course = towards.normalize().applyAxisAngle(new Vector3(0, 1, 0), side * swerve);
      }
    }
    return course;
  }
}
