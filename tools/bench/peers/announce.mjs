// What the load generator needs of a server: its port, and no garbage when memory is measured.
export function announce(port, collectGarbage) {
  process.on("SIGUSR2", () => collectGarbage());
  console.log(`listening on http://127.0.0.1:${port}`);
}
