// A reference: loftd's join and rename on plain Node and ws. Usage: node ws.mjs DATABASE

import { createServer } from "node:http";
import { WebSocketServer } from "ws";
import { announce } from "./announce.mjs";
import { rename } from "./rename.mjs";
import { findSession, loadStateJson } from "./store.mjs";

const sockets = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: 16384 });

function parse(bytes) {
  try {
    return JSON.parse(bytes) ?? {};
  } catch {
    return {};
  }
}

function obey(socket, session, state, command) {
  const { id } = command;
  const bird = state.birds[command.bird];
  const accept = () => {
    const patch = `{"birds":{"${command.bird}":{"name":${JSON.stringify(bird.name)}}}}`;
    socket.send(`{"type":"reply","id":${id},"ok":true,"patch":${patch}}`);
  };
  const code =
    command.type === "bird.rename" ? rename(session, command, bird, accept) : "unknown_command";
  if (code) socket.send(JSON.stringify({ type: "reply", id, ok: false, error: { code } }));
}

function welcome(socket, session) {
  const json = loadStateJson(session);
  const state = JSON.parse(json);
  socket.send(`{"type":"snapshot","last_id":${session.lastId},"state":${json},"events":[]}`);
  socket.on("message", (bytes) => obey(socket, session, state, parse(bytes)));
  socket.on("error", socket.terminate);
}

const server = createServer();
server.on("upgrade", (request, connection, head) => {
  const client = new URLSearchParams(request.url.split("?")[1]).get("client");
  const session = findSession(request.headers.cookie, client);
  if (!session) connection.end("HTTP/1.1 401 Unauthorized\r\n\r\n");
  else sockets.handleUpgrade(request, connection, head, (socket) => welcome(socket, session));
});
server.listen(0, "127.0.0.1", () => announce(server));
