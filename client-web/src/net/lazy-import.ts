import { until } from "../state/delays";
import { connectionStatus } from "./socket";

/**
 * Wraps a dynamic import. A browser may remember a failed import until the page is reloaded, so the
 * first call waits for a live link: the server is up then, and has this build's files.
 */
export function lazyImport<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let loaded: Module | undefined;
  return async () => {
    loaded ??= await until(() => connectionStatus.value === "live").then(load);
    return loaded as Module;
  };
}
