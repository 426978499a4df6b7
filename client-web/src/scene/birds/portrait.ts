// Pictures of single birds for their cards, taken one at a time in a small studio of their own.

import {
  Box3,
  DirectionalLight,
  HemisphereLight,
  NeutralToneMapping,
  type Object3D,
  OrthographicCamera,
  Scene,
  SkinnedMesh,
  Vector3,
  WebGLRenderer,
} from "three";
import type { Appearance, Clip, Figure } from "./figure";
import { loadPigeons } from "./pigeon";

const PIXELS = 320;
const MARGIN = 1.06;
/** A squab less far grown than this cannot stand. */
const STANDS_AT = 0.6;
const VIEWPOINT = new Vector3(-1, 0.24, 0.7);

/** The bounds of the vertices that a posed figure draws, in the camera's space. */
function boundsInView(figure: Object3D, camera: OrthographicCamera): Box3 {
  const bounds = new Box3();
  const point = new Vector3();
  figure.updateMatrixWorld(true);
  figure.traverse((mesh) => {
    if (mesh instanceof SkinnedMesh) {
      for (const vertex of new Set<number>(mesh.geometry.index.array)) {
        mesh.getVertexPosition(vertex, point).applyMatrix4(mesh.matrixWorld);
        bounds.expandByPoint(point.applyMatrix4(camera.matrixWorldInverse));
      }
    }
  });
  return bounds;
}

class Studio {
  private readonly scene = new Scene();
  private readonly camera = new OrthographicCamera();
  private sitter?: Figure<Clip>;

  constructor(private readonly renderer: WebGLRenderer) {
    renderer.setSize(PIXELS, PIXELS, false);
    renderer.toneMapping = NeutralToneMapping;
    const key = new DirectionalLight("#fff3e2", 2);
    key.position.set(-0.5, 1, 1);
    this.scene.add(key, new HemisphereLight("#eef3ff", "#b9a690", 1.6));
    this.camera.position.copy(VIEWPOINT);
    this.camera.lookAt(0, 0, 0);
    this.camera.updateMatrixWorld();
  }

  get lost(): boolean {
    return this.renderer.getContext().isContextLost();
  }

  async photograph(figure: Figure<Clip>): Promise<Blob | null> {
    this.frame(figure.object);
    this.sitter?.object.removeFromParent();
    this.scene.add(figure.object);
    if (this.renderer.extensions.has("KHR_parallel_shader_compile")) {
      await this.renderer.compileAsync(this.scene, this.camera);
    }
    this.renderer.render(this.scene, this.camera);
    // The last sitter leaves only now: with no bird left, three.js would drop the compiled shader.
    this.sitter?.dispose();
    this.sitter = figure;
    if (this.lost) {
      return null;
    }
    return new Promise((resolve) => this.renderer.domElement.toBlob(resolve));
  }

  private frame(figure: Object3D): void {
    const bounds = boundsInView(figure, this.camera);
    const centre = bounds.getCenter(new Vector3());
    const size = bounds.getSize(new Vector3());
    const half = (Math.max(size.x, size.y) / 2) * MARGIN;
    this.camera.left = centre.x - half;
    this.camera.right = centre.x + half;
    this.camera.bottom = centre.y - half;
    this.camera.top = centre.y + half;
    this.camera.updateProjectionMatrix();
  }
}

function openStudio(): Studio | undefined {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgl2", { alpha: true, antialias: true });
  return context ? new Studio(new WebGLRenderer({ canvas, context, alpha: true })) : undefined;
}

let studio = openStudio();

/**
 * The blob: URL of a transparent square picture of this very bird; undefined without WebGL. Wait for
 * one before asking for the next. A picture that a lost context spoilt is retaken in a new studio.
 */
export async function portrait(appearance: Appearance, retakes = 1): Promise<string | undefined> {
  if (studio?.lost) {
    studio = openStudio();
  }
  if (!studio) {
    return undefined;
  }
  const figure = (await loadPigeons()).create(appearance);
  if ((appearance.growth ?? 1) < STANDS_AT) {
    figure.play("sit");
  }
  const picture = await studio.photograph(figure);
  if (!picture) {
    return retakes > 0 ? portrait(appearance, retakes - 1) : undefined;
  }
  return URL.createObjectURL(picture);
}
