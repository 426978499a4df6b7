import assert from "node:assert/strict";
import { test } from "node:test";
import { logOf, manualPage } from "../support/admin.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest } from "../support/player.mjs";

const TRUSTING = { "trusted-proxy": "127.0.0.1" };
const OVER_TLS = { host: "loft.example", origin: "https://loft.example" };

/** Starts a loft with each set of headers. Gives the addresses that they counted as, and the warnings. */
async function visit(t, flags, headerSets) {
  const daemon = await startDaemon(t, flags);
  for (const headers of headerSets) {
    await newGuest(daemon, headers);
  }
  await daemon.stop();
  const log = logOf(daemon);
  const warnings = log.filter(({ level }) => level === "warning");
  for (const { event } of warnings) {
    assert.ok(
      manualPage("reference/logs-and-metrics.md").includes(`\`${event}\``),
      `the manual lacks ${event}`,
    );
  }
  return {
    addresses: log.filter(({ event }) => event === "guest").map(({ address }) => address),
    warnings: warnings.map(({ event, address }) => `${event} ${address}`),
  };
}

test("a trusted proxy's header may have ports, brackets and several lines", async (t) => {
  const forms = [
    ["192.0.2.1:50412", "192.0.2.1"],
    ["[2001:db8:0:1::1]:50412", "2001:db8:0:1::"],
    [["203.0.113.9", "192.0.2.2:443"], "192.0.2.2"],
    [["203.0.113.9, 192.0.2.3", "127.0.0.1:443"], "192.0.2.3"],
    ["127.0.0.1", "127.0.0.1"],
  ];
  const headerSets = forms.map(([value]) => ({ "x-forwarded-for": value }));
  const addresses = forms.map(([, address]) => address);
  assert.deepEqual(await visit(t, TRUSTING, headerSets), { addresses, warnings: [] });
});

test("a proxy that puts its players on one address is logged, once", async (t) => {
  for (const [flags, headers, event] of [
    [{}, { "x-forwarded-for": "192.0.2.1" }, "proxy_untrusted"],
    [{ "trusted-proxy": "::1" }, { "x-real-ip": "192.0.2.1" }, "proxy_untrusted"],
    [{}, OVER_TLS, "proxy_untrusted"],
    [TRUSTING, OVER_TLS, "proxy_names_no_client"],
    [TRUSTING, { "x-forwarded-for": "192.0.2.1, unknown" }, "proxy_names_no_client"],
  ]) {
    assert.deepEqual(await visit(t, flags, [headers, headers]), {
      addresses: ["127.0.0.1", "127.0.0.1"],
      warnings: [`${event} 127.0.0.1`],
    });
  }
});

test("a request that came through no proxy brings no warning", async (t) => {
  for (const flags of [{}, TRUSTING]) {
    const direct = { host: "localhost", origin: "http://localhost" };
    assert.deepEqual((await visit(t, flags, [{}, direct])).warnings, []);
  }
});
