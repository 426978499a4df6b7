// A reference: loftd's join and rename on Bun's own websockets. Usage: bun bun.mjs DATABASE

import { announce } from "./announce.mjs";
import { admit, MESSAGE_BYTES_MAX, obey, welcome } from "./protocol.mjs";

function upgrade(request, server) {
  const session = admit(request.url, request.headers.get("cookie"));
  if (session && server.upgrade(request, { data: session })) return undefined;
  return new Response(null, { status: 401 });
}

const { port } = Bun.serve({
  hostname: "127.0.0.1",
  port: 0,
  fetch: upgrade,
  websocket: {
    maxPayloadLength: MESSAGE_BYTES_MAX,
    idleTimeout: 0,
    sendPings: false,
    open: (socket) => welcome(socket, socket.data),
    message: (socket, text) => obey(socket, socket.data, text),
  },
});
announce(port, () => Bun.gc(true));
