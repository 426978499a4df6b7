function registerWorker(): void {
  // There are no service workers over plain HTTP.
  navigator.serviceWorker?.register("worker.js").catch(console.warn);
}

/** An installed app has no address bar to explain a failure, so it gets a page that does. */
export function prepareForOffline(): void {
  addEventListener("appinstalled", registerWorker);
  if (matchMedia("(display-mode: standalone)").matches) {
    registerWorker();
  }
}
