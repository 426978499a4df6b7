// Soft specks in the air, such as mist, smoke, fireflies and the halos of lamps. One draw call.

import {
  AdditiveBlending,
  Color,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  NormalBlending,
  PlaneGeometry,
  ShaderMaterial,
  Vector3,
} from "three";
import fragmentShader from "./particles.frag.glsl";
import vertexShader from "./particles.vert.glsl";

interface Particle {
  readonly position: Vector3;
  /** Its width in metres. */
  size: number;
  opacity: number;
}

interface Swarm {
  count: number;
  colour: number;
  /** It adds light, rather than hiding what is behind it. */
  luminous: boolean;
  /** Sets the particle to how the one with this index is at this time. */
  place(particle: Particle, index: number, time: number): void;
}

export class Particles {
  readonly object: Mesh;
  private readonly places: InstancedBufferAttribute;
  private readonly opacities: InstancedBufferAttribute;
  private readonly particle: Particle = { position: new Vector3(), size: 0, opacity: 0 };

  constructor(private readonly swarm: Swarm) {
    const card = new PlaneGeometry();
    this.places = new InstancedBufferAttribute(new Float32Array(swarm.count * 4), 4);
    this.opacities = new InstancedBufferAttribute(new Float32Array(swarm.count), 1);
    const geometry = new InstancedBufferGeometry()
      .setIndex(card.index)
      .setAttribute("position", card.getAttribute("position"))
      .setAttribute("place", this.places)
      .setAttribute("opacity", this.opacities);
    geometry.instanceCount = swarm.count;
    const material = new ShaderMaterial({
      uniforms: { colour: { value: new Color(swarm.colour) } },
      vertexShader,
      fragmentShader,
      transparent: true,
      depthWrite: false,
      blending: swarm.luminous ? AdditiveBlending : NormalBlending,
    });
    this.object = new Mesh(geometry, material);
    this.object.frustumCulled = false;
  }

  /** The strength, from 0 to 1, fades them all. */
  show(time: number, strength: number): void {
    const { particle, places, opacities, swarm } = this;
    this.object.visible = strength > 0.01;
    for (let index = 0; this.object.visible && index < swarm.count; index++) {
      swarm.place(particle, index, time);
      places.setXYZW(
        index,
        particle.position.x,
        particle.position.y,
        particle.position.z,
        particle.size,
      );
      opacities.setX(index, particle.opacity * strength);
    }
    places.needsUpdate = opacities.needsUpdate = true;
  }
}
