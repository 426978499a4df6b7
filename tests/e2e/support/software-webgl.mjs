// In the tests the processor does the scene's drawing. These keep down what that costs.

/** Runs in the page: each frame seems to take the GPU long, so the scene draws few of them. */
function slowDownFences() {
  const FRAME_MS = 100;
  const gl = WebGL2RenderingContext.prototype;
  const { fenceSync, getSyncParameter } = gl;
  gl.fenceSync = function (...rest) {
    const fence = fenceSync.apply(this, rest);
    return fence && Object.assign(fence, { due: performance.now() + FRAME_MS });
  };
  gl.getSyncParameter = function (fence, name) {
    return performance.now() < fence.due ? gl.UNSIGNALED : getSyncParameter.call(this, fence, name);
  };
}

/** Runs in the page: the scene's code all runs, but it draws only when `drawOneFrame` is called. */
function drawOnRequest() {
  const gl = WebGL2RenderingContext.prototype;
  let scene;
  let onDrawn;

  function endRequest() {
    onDrawn?.();
    onDrawn = undefined;
  }

  for (const name of Object.getOwnPropertyNames(gl).filter((it) => /^draw[AE]|^clear$/.test(it))) {
    const draw = gl[name];
    gl[name] = function (...parameters) {
      if (this.canvas.id === "scene") {
        scene = this;
        if (onDrawn) {
          draw.apply(this, parameters);
          queueMicrotask(endRequest); // A frame is one task, so this comes after its last call.
        }
      }
    };
  }

  window.drawOneFrame = () =>
    scene?.isContextLost() ||
    new Promise((resolve) => {
      onDrawn = resolve;
    });
}

/** Scripts for the page, and flags that keep the panels and unused shaders away from SwiftShader. */
export const CHEAP_SCENE = {
  scripts: [slowDownFences, drawOnRequest],
  args: ["--disable-gpu-compositing", "--disable-angle-features=warmUpPipelineCacheAtLink"],
};
