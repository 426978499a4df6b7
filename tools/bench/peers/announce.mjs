// What the load generator needs of a server: its port, and no garbage when memory is measured.
export function announce(httpServer) {
  process.on("SIGUSR2", () => globalThis.gc());
  console.log(`listening on http://127.0.0.1:${httpServer.address().port}`);
}
