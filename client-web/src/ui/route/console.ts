// The console shares the game's page, but not its scene, socket or addresses.

export const CONSOLE_ADDRESS = "#/admin";

export function isAtConsole(): boolean {
  return /^#\/admin($|[/?])/i.test(location.hash);
}

/** Going from one to the other loads the page again. Call it before anything follows the history. */
export function reloadOnCrossing(): void {
  const beganAtConsole = isAtConsole();
  addEventListener("popstate", (event) => {
    if (isAtConsole() !== beganAtConsole) {
      event.stopImmediatePropagation();
      location.reload();
    }
  });
}
