// In the tests the processor does the scene's drawing. These keep down what that costs.

/** Runs in the page: each frame seems to take the GPU long, so the scene draws few of them. */
function slowDownFences() {
  const FRAME_MS = 150;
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

/** Runs in the page: the scene's code all runs, but nothing is drawn. */
function dropDrawCalls() {
  for (const kind of ["Arrays", "Elements", "ArraysInstanced", "ElementsInstanced"]) {
    WebGL2RenderingContext.prototype[`draw${kind}`] = () => {};
  }
}

/** The scripts for a test that looks at the scene's pixels, and for one that does not. */
export const SCENES = { drawn: [slowDownFences], blank: [slowDownFences, dropDrawCalls] };
