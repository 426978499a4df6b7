// The renderer, its loop and its camera. It shows one habitat at a time, and knows nothing of birds.

import {
  NeutralToneMapping,
  PCFSoftShadowMap,
  Raycaster,
  type Vector2,
  WebGLRenderer,
} from "three";
import { pause } from "../../state/delays";
import { shownEvents } from "../../state/visit";
import { CameraRig } from "./camera";
import { FramePacer } from "./frame-pacer";
import { listenForGestures } from "./gestures";
import type { Habitat } from "./habitat";
import { drawsInSoftware, type Quality, QualityGovernor } from "./quality";

const RADIANS_PER_PIXEL = 0.004;
/** After a longer gap than this, a habitat has settled anyway. */
const LONGEST_FRAME_SECONDS = 15;
const FADE_MS = 250;
/** Makes up for what the tone mapping takes from the shade. */
const EXPOSURE = 1.12;

export class Stage {
  private readonly renderer: WebGLRenderer;
  private readonly governor: QualityGovernor;
  private readonly pacer: FramePacer;
  private readonly rig = new CameraRig();
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private habitat: Habitat | undefined;
  /** The quality that the canvas is sized for; undefined once the window has changed. */
  private fitted: Quality | undefined;
  private readonly drawnAt = new Map<Habitat, number>();
  /** The habitat is yet to be drawn since it came on. */
  private entering = false;

  /** Throws without WebGL. */
  constructor(private readonly canvas: HTMLCanvasElement) {
    const software = drawsInSoftware();
    this.governor = new QualityGovernor(software);
    const antialias = !software || this.governor.level !== "low";
    this.renderer = new WebGLRenderer({ canvas, antialias });
    this.renderer.toneMapping = NeutralToneMapping;
    this.renderer.toneMappingExposure = EXPOSURE;
    this.renderer.shadowMap.enabled = true;
    this.renderer.shadowMap.type = PCFSoftShadowMap;
    const gl = this.renderer.getContext() as WebGL2RenderingContext;
    this.pacer = new FramePacer(gl, (frameMs) => this.governor.record(frameMs));
    this.listen();
    this.renderer.setAnimationLoop(() => this.tick());
  }

  show(habitat: Habitat): void {
    this.habitat = habitat;
    this.entering = true;
    this.rig.reset();
  }

  /** The canvas fills whatever it is in. */
  moveInto(parent: HTMLElement): void {
    parent.prepend(this.canvas);
    this.fitted = undefined;
    this.rig.reset();
  }

  /** Stops drawing, and fades the last picture away. */
  async clear(): Promise<void> {
    const wasShowing = this.habitat !== undefined;
    this.habitat = undefined;
    if (wasShowing) {
      await pause(this.fadeTo(0));
    }
  }

  /** Returns the milliseconds that it will take. */
  private fadeTo(opacity: number): number {
    const duration = this.reducedMotion.matches ? 0 : FADE_MS;
    this.canvas.style.transition = `opacity ${duration}ms`;
    this.canvas.style.opacity = String(opacity);
    return duration;
  }

  private listen(): void {
    const { canvas, rig } = this;
    new ResizeObserver(() => {
      this.fitted = undefined;
    }).observe(canvas);
    // three.js rebuilds its own state when a lost context comes back.
    canvas.addEventListener("webglcontextlost", () => this.pacer.forget());
    document.addEventListener("visibilitychange", () => this.pacer.forget());
    shownEvents.listen((event) => {
      if (!document.hidden) {
        this.habitat?.play?.(event);
      }
    });
    listenForGestures(canvas, {
      tap: (point) => this.actionAt(point)?.(),
      hover: (point) => {
        canvas.style.cursor = this.actionAt(point) ? "pointer" : "grab";
      },
      drag: (right, down) => rig.orbit(-right * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL),
      zoom: (factor) => rig.zoom(factor),
    });
  }

  private actionAt(point: Vector2): (() => void) | undefined {
    const raycaster = new Raycaster();
    raycaster.setFromCamera(point, this.rig.camera);
    return this.habitat?.actionAt(raycaster.ray);
  }

  private tick(): void {
    const now = performance.now();
    const canDraw = !document.hidden && !this.renderer.getContext().isContextLost();
    if (this.habitat && canDraw && this.pacer.isDue(now)) {
      const seconds = (now - (this.drawnAt.get(this.habitat) ?? now)) / 1000;
      this.drawnAt.set(this.habitat, now);
      this.draw(this.habitat, Math.min(seconds, LONGEST_FRAME_SECONDS));
      this.pacer.drew(now, this.governor.quality.framesPerSecond);
      if (this.entering) {
        this.entering = false;
        this.fadeTo(1);
      }
    }
  }

  private draw(habitat: Habitat, seconds: number): void {
    const { quality } = this.governor;
    if (quality !== this.fitted) {
      this.fit(quality);
    }
    const { camera, focalLength, size, freeWidth } = this.rig;
    const calm = this.reducedMotion.matches;
    const shot = habitat.update({ seconds, camera, focalLength, size, freeWidth, quality, calm });
    this.rig.follow(shot, seconds, calm);
    this.renderer.render(habitat.scene, camera);
  }

  private fit(quality: Quality): void {
    const width = Math.max(this.canvas.clientWidth, 1);
    const height = Math.max(this.canvas.clientHeight, 1);
    const affordable = Math.sqrt(quality.pixels / (width * height));
    const pixelRatio = Math.min(devicePixelRatio, quality.pixelRatio, affordable);
    this.renderer.setDrawingBufferSize(width, height, pixelRatio);
    this.rig.resize(width, height);
    this.canvas.dataset.quality = this.governor.level;
    this.fitted = quality;
  }
}
