// One websocket to a loft. It holds all traffic to proto/, and keeps the state as a client does.

import assert from "node:assert/strict";
import { assertValid, mergePatch } from "./protocol.mjs";
import { withTimeout } from "./timeouts.mjs";

export class Tab {
  /** Every message so far, the snapshot first. */
  messages = [];
  /** Replaced by each patch, never changed, so an earlier one can be kept for comparing. */
  state;
  lastSentId = 0;
  closeCode;
  closeReason;

  #waiters = new Set();
  #awaitedReplies = [];
  #ended;
  #fault;
  #bare;

  /**
   * `onFault` hears of a message that breaks the protocol, even if nothing is waiting then. A `bare`
   * tab is for timing: it checks no schema, and keeps no message or patch after its snapshot.
   */
  constructor(socket, onFault, bare = false) {
    this.socket = socket;
    this.#bare = bare;
    socket.on("error", () => {}); // its close follows
    socket.on("message", (text) => {
      try {
        this.#receive(JSON.parse(text));
      } catch (error) {
        this.#fault = error;
        onFault(error);
        socket.terminate();
      }
    });
    socket.on("close", (_, reason) => {
      this.closeReason = String(reason);
    });
    this.#ended = new Promise((resolve) => socket.on("close", resolve)).then((code) => {
      this.closeCode = code;
      for (const waiter of [...this.#waiters, ...this.#awaitedReplies]) {
        waiter.reject(this.#whyEnded());
      }
      return code;
    });
  }

  #whyEnded() {
    return this.#fault ?? new Error(`The socket closed with ${this.closeCode}`);
  }

  #check(title, value) {
    if (!this.#bare) {
      assertValid(title, value);
    }
  }

  #record(message) {
    this.#check("ServerMessage", message);
    assert.equal(message.type === "snapshot", this.messages.length === 0, "one snapshot, first");
    this.messages.push(message);
    if (message.type === "snapshot") {
      this.state = message.state;
      this.lastSentId = message.last_id;
    } else if (message.patch) {
      this.state = mergePatch(this.state, message.patch);
      this.#check("State", this.state);
    }
  }

  #receive(message) {
    if (!this.#bare || message.type === "snapshot") {
      this.#record(message);
    }
    if (message.type === "reply") {
      this.#awaitedReplies.shift()?.resolve(message);
    }
    for (const waiter of this.#waiters) {
      const found = waiter.find(message);
      if (found) {
        this.#waiters.delete(waiter);
        waiter.resolve(found);
      }
    }
  }

  #wait(what, enlist) {
    if (this.closeCode) {
      return Promise.reject(this.#whyEnded());
    }
    return withTimeout(what, new Promise((resolve, reject) => enlist({ resolve, reject })));
  }

  get snapshot() {
    return this.messages[0];
  }

  get replies() {
    return this.messages.filter((message) => message.type === "reply");
  }

  /** The events so far of one kind. */
  events(kind) {
    return this.messages.flatMap(({ events = [] }) => events).filter((each) => each.kind === kind);
  }

  /** What has been broadcast so far of one kind: `line`, `heat`, `frame` or `visit`. */
  broadcasts(kind) {
    const all = this.messages.filter((message) => message.type === "broadcast");
    return all.flatMap((message) => message[kind] ?? []);
  }

  /** The ids of the birds that pass the test. */
  birds(test = () => true) {
    return Object.keys(this.state.birds).filter((id) => test(this.state.birds[id]));
  }

  get tameBirds() {
    return this.birds((bird) => bird.bond === 100);
  }

  /** The first truthy thing that `find` gives for a later message. */
  next(find) {
    return this.#wait(find, (waiter) => this.#waiters.add({ ...waiter, find }));
  }

  nextEvent(kind) {
    return this.next((message) => message.events?.find((event) => event.kind === kind));
  }

  /** The first state, from the present one on, that passes the test. */
  async until(test) {
    return test(this.state) ? this.state : this.next(() => test(this.state) && this.state);
  }

  /** Sends a text as it is, and gives its reply. Replies come in the order of their messages. */
  sendText(text) {
    const reply = this.#wait("a reply", (waiter) => this.#awaitedReplies.push(waiter));
    this.socket.send(text);
    return reply;
  }

  /** Sends a well-formed command with the next id, unless `fields` has one, and gives its reply. */
  async send(type, fields = {}) {
    const command = { id: fields.id ?? ++this.lastSentId, type, ...fields };
    this.#check("Command", command);
    const reply = await this.sendText(JSON.stringify(command));
    assert.equal(reply.id, command.id);
    return reply;
  }

  /** Sends a command that must be accepted. */
  async play(type, fields) {
    const reply = await this.send(type, fields);
    assert.ok(reply.ok, `${type} was refused: ${JSON.stringify(reply.error)}`);
    return reply;
  }

  /** Sends a command that must be refused, and gives the error's code. */
  async refusal(type, fields) {
    const reply = await this.send(type, fields);
    assert.ok(!reply.ok, `${type} was accepted`);
    return reply.error.code;
  }

  /** Resolves once all that the daemon has produced for this socket so far has arrived. */
  async settle() {
    await this.play("flock.preview", { birds: [] });
  }

  /** All that `send` sends goes out in one TCP write. */
  inOneWrite(send) {
    this.socket._socket.cork();
    const replies = send();
    this.socket._socket.uncork();
    return Promise.all(replies);
  }

  /** The close code, once the socket has closed. */
  closed() {
    return withTimeout("the socket to close", this.#ended);
  }

  close() {
    this.socket.close(1000);
    return this.closed();
  }
}
