// A reference: loftd's join and rename on Colyseus, with a room for each player.
// Usage: node colyseus.mjs [--as-shipped] DATABASE

import { Room, Server } from "@colyseus/core";
import { Encoder, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { announce } from "./announce.mjs";
import { birdFields, loftFields, looksFields } from "./fields.mjs";
import { rename } from "./rename.mjs";
import { findSession, loadStateJson } from "./store.mjs";

const tuned = !process.argv.includes("--as-shipped");
if (tuned) Encoder.BUFFER_SIZE = 5 * 1024; // a room has two, and this just holds 24 birds

// Each nested structure costs a change tree, so looks are part of the bird and lists are text.
const { looks: _, ...ownFields } = birdFields;
const Bird = schema({ ...ownFields, ...looksFields });
const Loft = schema({
  ...loftFields,
  goals: "string",
  decorations: "string",
  on_show: "string",
  tips_seen: "string",
  weather: "string",
  keeper: "string",
  last_id: "uint32",
  birds: { map: Bird },
});

function loadLoft(session) {
  const { player, loft, birds } = JSON.parse(loadStateJson(session));
  const state = new Loft({
    ...loft,
    goals: loft.goals.join(" "),
    decorations: loft.decorations.join(" "),
    on_show: loft.on_show.join(" "),
    tips_seen: loft.tips_seen.join(" "),
    weather: JSON.stringify(loft.weather),
    keeper: player.name,
    last_id: session.lastId,
  });
  for (const id in birds) {
    const bird = new Bird();
    for (const field in ownFields) bird[field] = birds[id][field];
    state.birds.set(id, Object.assign(bird, birds[id].looks));
  }
  return state;
}

class LoftRoom extends Room {
  maxClients = 1;

  constructor() {
    super();
    if (tuned) this.patchRate = null;
  }

  static async onAuth(_token, options, { headers }) {
    options.session = findSession(headers.cookie, options.client);
    return options.session;
  }

  onCreate({ session }) {
    this.state = loadLoft(session);
    this.broadcastPatch(); // to nobody, or the first patch would repeat the whole state
    this.onMessage("bird.rename", (client, command) => this.obey(client, session, command ?? {}));
  }

  // The patch serves as the reply.
  obey(client, session, command) {
    const code = rename(session, command, this.state.birds.get(command.bird), () => {
      this.state.last_id = command.id;
      if (tuned) this.broadcastPatch();
    });
    if (code) client.send("refused", { id: command.id, code });
  }
}

const transport = new WebSocketTransport(tuned ? { pingInterval: 0 } : {});
// Its graceful shutdown would take the signal that asks for a garbage collection.
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("loft", LoftRoom);
await server.listen(0, "127.0.0.1");
announce(transport.server.address().port, globalThis.gc);
