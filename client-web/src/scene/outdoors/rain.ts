// Rain before the camera, moved by the GPU in one draw call.

import {
  Color,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  Vector3,
} from "three";
import fragmentShader from "../effects/particles.frag.glsl";
import vertexShader from "./rain.vert.glsl";
import type { Weather } from "./weather";

const DROPS = 1500;
const FALL_METRES_A_SECOND = 7;
/** The share of the wind's speed that a drop takes on. */
const WINDAGE = 0.4;

export class Rain {
  readonly object: Mesh;
  private readonly uniforms = {
    colour: { value: new Color(0xf0f6ff) },
    fallen: { value: new Vector3() },
    velocity: { value: new Vector3() },
    strength: { value: 0 },
  };

  constructor() {
    const card = new PlaneGeometry();
    const starts = Float32Array.from({ length: 3 * DROPS }, Math.random);
    const geometry = new InstancedBufferGeometry()
      .setIndex(card.index)
      .setAttribute("position", card.getAttribute("position"))
      .setAttribute("start", new InstancedBufferAttribute(starts, 3));
    geometry.instanceCount = DROPS;
    const material = new ShaderMaterial({
      uniforms: this.uniforms,
      vertexShader,
      fragmentShader,
      transparent: true,
      depthWrite: false,
    });
    this.object = new Mesh(geometry, material);
    this.object.frustumCulled = false;
  }

  show({ rain, wind, drift, time }: Weather): void {
    const { fallen, velocity, strength } = this.uniforms;
    this.object.visible = rain > 0.02;
    strength.value = rain;
    velocity.value.copy(wind).multiplyScalar(WINDAGE).setY(-FALL_METRES_A_SECOND);
    fallen.value.copy(drift).multiplyScalar(WINDAGE);
    fallen.value.y = -FALL_METRES_A_SECOND * time;
  }
}
