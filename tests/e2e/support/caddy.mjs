// A real Caddy that serves packaging/Caddyfile over TLS, on loopback and with a CA of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import https from "node:https";
import net from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { atEnd } from "./cleanup.mjs";
import { eventually, withTimeout } from "./timeouts.mjs";

const fromRoot = (file) => fileURLToPath(new URL(`../../../${file}`, import.meta.url));

// These options keep Caddy to its one port and its folder, and out of the system's trust store.
const CONFIGURATION = `{
  admin off
  default_bind 127.0.0.1
  auto_https disable_redirects
  local_certs
  skip_install_trust
}
import "${fromRoot("packaging/Caddyfile")}"
`;

class Caddy {
  #placeholder;
  #folder = mkdtempSync(path.join(tmpdir(), "loftkeeper-caddy-"));
  /** The file of its CA's certificate. */
  authority = path.join(this.#folder, ".local/share/caddy/pki/authorities/local/root.crt");
  #process;
  #exited;

  constructor(placeholder) {
    this.#placeholder = placeholder;
    this.url = `https://127.0.0.1:${placeholder.address().port}`;
  }

  async start({ north, south }) {
    const file = path.join(this.#folder, "Caddyfile");
    writeFileSync(file, CONFIGURATION);
    const env = {
      HOME: this.#folder,
      LOFT_SITE: this.url,
      LOFT_NORTH: new URL(north.url).host,
      LOFT_SOUTH: new URL(south.url).host,
    };
    this.#placeholder.close();
    this.#process = spawn(fromRoot("build/caddy"), ["run", "--config", file], { env });
    this.#exited = once(this.#process, "close").catch(() => {}); // a failure to start shows below
    const log = text(this.#process.stderr);

    await eventually("Caddy to have its certificate", async () => {
      if (this.#process.exitCode !== null) {
        throw new Error(`Caddy did not start: ${await log}`);
      }
      return this.request("GET", "/").catch(() => false);
    });
  }

  /** Gives the response, read to its end. `from` is the loopback address that it is sent from. */
  async request(method, target, { from, headers, content } = {}) {
    const ca = readFileSync(this.authority);
    const options = { method, headers, ca, localAddress: from, agent: false };
    const request = https.request(this.url + target, options).end(content);
    const [response] = await withTimeout(`${method} ${target}`, once(request, "response"));
    await text(response);
    return response;
  }

  async stop() {
    this.#placeholder.close();
    this.#process?.kill("SIGKILL");
    await this.#exited;
    rmSync(this.#folder, { recursive: true, force: true });
  }
}

/** A Caddy that holds its port but is not yet started, since its realms must be told its URL. */
export async function reserveCaddy(t) {
  const placeholder = net.createServer().listen(0, "127.0.0.1");
  await once(placeholder, "listening");
  const caddy = new Caddy(placeholder);
  atEnd(t, () => caddy.stop());
  return caddy;
}
