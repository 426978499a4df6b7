// A bare TCP connection to the daemon, for what an HTTP library would not send.

import { once } from "node:events";
import net from "node:net";
import { withTimeout } from "./timeouts.mjs";

/** The text of a request. A body brings its Content-Length, unless `headers` has one. */
export function requestText(method, path, headers = {}, body = undefined) {
  const length = body === undefined ? {} : { "Content-Length": Buffer.byteLength(body) };
  const lines = Object.entries({ Host: "localhost", ...length, ...headers })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}: ${value}\r\n`);
  return `${method} ${path} HTTP/1.1\r\n${lines.join("")}\r\n${body ?? ""}`;
}

export function upgradeText(player, client, headers = {}) {
  return requestText("GET", `/ws?client=${client}`, {
    Cookie: player.cookie,
    Connection: "Upgrade",
    Upgrade: "websocket",
    "Sec-WebSocket-Version": 13,
    "Sec-WebSocket-Key": Buffer.alloc(16).toString("base64"),
    ...headers,
  });
}

class RawConnection {
  #unread = "";
  #ended = false;
  #onChange = () => {};

  constructor(socket) {
    this.socket = socket;
    socket.setEncoding("latin1");
    socket.on("error", () => {}); // its close follows
    socket.on("data", (text) => {
      this.#unread += text;
      this.#onChange();
    });
    socket.on("close", () => {
      this.#ended = true;
      this.#onChange();
    });
  }

  /** Resolves once the system has taken the text. */
  write(text) {
    return new Promise((resolve) => this.socket.write(text, resolve));
  }

  #changed(what) {
    return withTimeout(
      what,
      new Promise((resolve) => {
        this.#onChange = resolve;
      }),
    );
  }

  #takeResponse() {
    const head = /^HTTP\/1\.[01] (\d+).*?\r\n\r\n/s.exec(this.#unread);
    const length = Number(/content-length: *(\d+)/i.exec(head?.[0])?.[1] ?? 0);
    if (!head || this.#unread.length < head[0].length + length) {
      return undefined;
    }
    const body = this.#unread.slice(head[0].length, head[0].length + length);
    this.#unread = this.#unread.slice(head[0].length + length);
    return { status: Number(head[1]), head: head[0], body };
  }

  /** The next response, or undefined if the connection closes without one. */
  async response() {
    for (;;) {
      const response = this.#takeResponse();
      if (response || this.#ended) {
        return response;
      }
      await this.#changed("a response");
    }
  }

  /** Waits for the daemon to close the connection, and gives what has not been read. */
  async rest() {
    while (!this.#ended) {
      await this.#changed("the connection to close");
    }
    return this.#unread;
  }
}

/** Connects, and sends any text. */
export async function openRawConnection(daemon, text = "") {
  const { hostname, port } = new URL(daemon.url);
  const socket = net.connect({ host: hostname, port, noDelay: true });
  const connection = new RawConnection(socket);
  await once(socket, "connect");
  await connection.write(text);
  return connection;
}
