// Decides when to draw. A fence tells when the GPU has really finished a frame, so that work never
// queues up, and a slow machine rests between frames and keeps its time for the panels.

/** A frame may overlap the one before it for this long. */
const OVERLAP_MS = 36;
/** Each millisecond by which a frame is slower than this earns several of rest. */
const HEAVY_MS = 50;
const REST_FACTOR = 4;
const LONGEST_REST_MS = 2000;
/** Animation frames come a little early or late. */
const JITTER_MS = 4;

export class FramePacer {
  private pending: { fence: WebGLSync; since: number } | undefined;
  private notBefore = 0;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly onMeasured: (frameMs: number) => void,
  ) {}

  isDue(now: number): boolean {
    if (this.pending) {
      const { fence, since } = this.pending;
      if (this.gl.getSyncParameter(fence, this.gl.SYNC_STATUS) === this.gl.SIGNALED) {
        this.finish(now, now - since);
      } else if (now - since > OVERLAP_MS) {
        return false;
      }
    }
    return now >= this.notBefore;
  }

  drew(startedAt: number, framesPerSecond: number): void {
    this.notBefore = startedAt + 1000 / framesPerSecond - JITTER_MS;
    if (!this.pending) {
      const fence = this.gl.fenceSync(this.gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
      this.pending = fence ? { fence, since: startedAt } : undefined;
      this.gl.flush();
    }
  }

  /** Gives up on the frame being timed: the tab was hidden, or the context lost. */
  forget(): void {
    if (this.pending) {
      this.gl.deleteSync(this.pending.fence);
      this.pending = undefined;
    }
  }

  private finish(now: number, frameMs: number): void {
    this.forget();
    this.onMeasured(frameMs);
    if (frameMs > HEAVY_MS) {
      this.notBefore = now + Math.min((frameMs - HEAVY_MS) * REST_FACTOR, LONGEST_REST_MS);
    }
  }
}
