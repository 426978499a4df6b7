// A reference: loftd's join and rename on plain Node and ws. Usage: node ws.mjs DATABASE

import { createServer } from "node:http";
import { WebSocketServer } from "ws";
import { announce } from "./announce.mjs";
import { admit, MESSAGE_BYTES_MAX, obey, welcome } from "./protocol.mjs";

const sockets = new WebSocketServer({
  noServer: true,
  clientTracking: false,
  maxPayload: MESSAGE_BYTES_MAX,
});

function open(socket, session) {
  welcome(socket, session);
  socket.on("message", (bytes) => obey(socket, session, bytes));
  socket.on("error", socket.terminate);
}

const server = createServer();
server.on("upgrade", (request, connection, head) => {
  const session = admit(request.url, request.headers.cookie);
  if (!session) connection.end("HTTP/1.1 401 Unauthorized\r\n\r\n");
  else sockets.handleUpgrade(request, connection, head, (socket) => open(socket, session));
});
server.listen(0, "127.0.0.1", () => announce(server.address().port, globalThis.gc));
