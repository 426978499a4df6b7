import assert from "node:assert/strict";
import { test } from "node:test";
import { button, goTo, heading, openBrowser, setUp, visit } from "../support/browser.mjs";
import { renderVoices, SAMPLE_RATE } from "../support/sound-samples.mjs";
import { eventually } from "../support/timeouts.mjs";
import { setHidden } from "../support/visibility.mjs";

const ENDLESS = ["breeze", "storm"];

function peakOf(samples) {
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

/** The mean pitch of a nearly pure tone, from its rises through zero while it sounds. */
function pitchOf(samples) {
  const sounding = samples.subarray(
    samples.findIndex((sample) => sample > 0.01),
    samples.findLastIndex((sample) => sample > 0.01),
  );
  const rises = sounding.filter((sample, index) => sample >= 0 && sounding[index - 1] < 0);
  return (rises.length * SAMPLE_RATE) / sounding.length;
}

/** Runs in the page: keeps each context, taps what goes to its speakers, and notes each tone. */
function eavesdrop() {
  window.taps = [];
  window.tonesHz = [];
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      window.taps.push(connect.call(this, new AnalyserNode(this.context)));
    }
    return connect.call(this, target);
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    window.tonesHz.push(this.frequency.value);
    start.call(this, at);
  };
  window.contexts = [];
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      window.contexts.push(this);
    }
  };
}

function soundComes(page) {
  return eventually("a sound", () =>
    page.evaluate(() => {
      const samples = new Float32Array(2048);
      const tap = window.taps.find(({ context }) => context.state === "running");
      tap?.getFloatTimeDomainData(samples);
      return samples.some((sample) => Math.abs(sample) > 0.0005);
    }),
  );
}

function soundEnds(page) {
  return eventually("silence", () =>
    page.evaluate(() => window.contexts.every(({ state }) => state === "closed")),
  );
}

test("each sound is there, leaves room for others, and ends without a click", async (t) => {
  const sounds = await renderVoices(await openBrowser(t));
  for (const [name, samples] of Object.entries(sounds)) {
    const peak = peakOf(samples);
    assert.ok(peak > 0.02 && peak < 0.5, `${name} peaks at ${peak}`);
    if (!ENDLESS.includes(name)) {
      const end = samples.findLastIndex((sample) => Math.abs(sample) > 1e-6);
      assert.ok(peakOf(samples.subarray(end - 100)) < 0.001, `${name} is cut off`);
    }
  }
  const [cock, hen] = [pitchOf(sounds.cock), pitchOf(sounds.hen)];
  assert.ok(cock > 250 && hen > cock + 20 && hen < 550, `coos at ${cock} and ${hen} Hz`);
  assert.ok(peakOf(sounds.storm) > 1.5 * peakOf(sounds.breeze));
});

test("sound starts at a gesture, and stops while hidden or muted, which is remembered", async (t) => {
  const { daemon, page } = await setUp(t);
  const countContexts = () => page.evaluate(() => window.contexts.length);
  await page.addInitScript(eavesdrop);
  await visit(page, daemon);
  await button(page, "Play now").waitFor();
  assert.equal(await countContexts(), 0);

  await button(page, "Play now").click();
  await goTo(page, "Outside");
  await soundComes(page);
  await goTo(page, "Shop");
  await button(page, "Buy The Trap").click();
  await eventually("coins to ring", () =>
    page.evaluate(() => window.tonesHz.some((hz) => hz > 2000)),
  );

  await setHidden(page, true);
  await soundEnds(page);
  await setHidden(page, false);
  await soundComes(page);

  await page.keyboard.press("m");
  await soundEnds(page);
  await page.reload();
  await goTo(page, "Outside");
  await button(page, "Unmute").waitFor();
  await button(page, "Account").click();
  await page.getByRole("radio", { name: "Settings" }).check();
  await heading(page, "Sound").waitFor();
  assert.equal(await countContexts(), 0);

  await page.getByRole("slider", { name: "Volume" }).fill("90");
  await soundComes(page);
  await page.reload();
  await button(page, /^Mute/).waitFor();
  await button(page, "Account").click();
  await page.getByRole("radio", { name: "Settings" }).check();
  assert.equal(await page.getByRole("slider", { name: "Volume" }).inputValue(), "90");
});

test("the sound and a page that are first wanted while the server is down come once it is back", async (t) => {
  const { daemon, page } = await setUp(t);
  await page.addInitScript(eavesdrop);
  await page.request.post(`${daemon.url}/api/guest`, { data: {} });
  await visit(page, daemon);
  await heading(page, "Your loft").waitFor();
  await daemon.stop();
  await page.getByText("Cut off from the server").waitFor();
  await goTo(page, "Market");
  await heading(page, "Market").waitFor();

  await daemon.start();
  await page.getByRole("radio", { name: "Your offers" }).waitFor();
  await goTo(page, "Outside");
  await soundComes(page);
});
