// The little of a browser that the client's modules reach for as they load. It runs before each test file.

import { webcrypto } from "node:crypto";

const window = new EventTarget();

globalThis.addEventListener = window.addEventListener.bind(window);
globalThis.removeEventListener = window.removeEventListener.bind(window);
globalThis.dispatchEvent = window.dispatchEvent.bind(window);
globalThis.document = Object.assign(new EventTarget(), { hidden: false });
globalThis.location = new URL("http://localhost/");
globalThis.IntersectionObserver = class {};

// Node 18 has these two only behind flags.
globalThis.crypto ??= webcrypto;
globalThis.CustomEvent ??= class extends Event {
  constructor(type, { detail = null }) {
    super(type);
    this.detail = detail;
  }
};
