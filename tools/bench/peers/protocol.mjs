// loftd's messages, as the references on ws and on Bun speak them. A socket needs only `send`.

import { rename } from "./rename.mjs";
import { findSession, loadStateJson } from "./store.mjs";

export const MESSAGE_BYTES_MAX = 16384;

// Undefined if the upgrade is to be refused.
export function admit(url, cookie) {
  return findSession(cookie, new URLSearchParams(url.split("?")[1]).get("client"));
}

export function welcome(socket, session) {
  const json = loadStateJson(session);
  session.state = JSON.parse(json);
  socket.send(`{"type":"snapshot","last_id":${session.lastId},"state":${json},"events":[]}`);
}

function parse(message) {
  try {
    return JSON.parse(message) ?? {};
  } catch {
    return {};
  }
}

export function obey(socket, session, message) {
  const command = parse(message);
  const { id } = command;
  const bird = session.state.birds[command.bird];
  const accept = () => {
    const patch = `{"birds":{"${command.bird}":{"name":${JSON.stringify(bird.name)}}}}`;
    socket.send(`{"type":"reply","id":${id},"ok":true,"patch":${patch}}`);
  };
  const code =
    command.type === "bird.rename" ? rename(session, command, bird, accept) : "unknown_command";
  if (code) socket.send(JSON.stringify({ type: "reply", id, ok: false, error: { code } }));
}
