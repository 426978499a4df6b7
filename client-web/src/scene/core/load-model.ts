// Fetches the compressed models that models/build.mjs makes.

import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { type GLTF, GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);

/** Takes the URL that importing a .glb gives. Every built script shares the models' folder. */
export function loadModel(url: string): Promise<GLTF> {
  return loader.loadAsync(new URL(url, import.meta.url).href);
}
