// Renders the client's sounds to samples in a page, with no speaker and no waiting.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const SAMPLE_RATE = 44_100;

const VOICES = `
  import * as creatures from "./creatures";
  import { CALL_WHISTLES, clash } from "./mix";
  import { coo, landing, peep, takeOff } from "./pigeons";
  import * as things from "./things";
  import { blow } from "./wind";
  window.makeVoices = () => ({
    ...creatures,
    ...things,
    peep,
    clash,
    climb: CALL_WHISTLES.climb[0],
    cut: CALL_WHISTLES.cut[1],
    drop: CALL_WHISTLES.drop[0],
    cock: coo("5", { sex: "cock" }),
    hen: coo("8", { sex: "hen" }),
    birdUp: takeOff.bird,
    flockUp: takeOff.flock,
    flockDown: landing.flock,
    breeze: (out) => blow(out, { sky: "clear", wind_km_h: 5 }),
    storm: (out) => blow(out, { sky: "rain", wind_km_h: 35 }),
  });`;

/** Runs in the page. Chance is seeded, so that each run gives the same samples. */
async function renderAll({ sampleRate, seconds }) {
  let seed = 1;
  Math.random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const rendered = {};
  for (const [name, voice] of Object.entries(window.makeVoices())) {
    const context = new OfflineAudioContext(1, seconds * sampleRate, sampleRate);
    voice(context.destination, 0.05);
    const { buffer } = (await context.startRendering()).getChannelData(0);
    rendered[name] = btoa(
      Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(""),
    );
  }
  return rendered;
}

/** Each sound at full volume, by name, as a Float32Array. */
export async function renderVoices(page, seconds = 2.5) {
  const resolveDir = fileURLToPath(
    new URL("../../../client-web/src/sound/voices", import.meta.url),
  );
  const bundle = await build({
    stdin: { contents: VOICES, resolveDir },
    bundle: true,
    write: false,
  });
  await page.addScriptTag({ content: bundle.outputFiles[0].text });
  const rendered = await page.evaluate(renderAll, { sampleRate: SAMPLE_RATE, seconds });
  const samplesOf = (base64) =>
    new Float32Array(Uint8Array.from(Buffer.from(base64, "base64")).buffer);
  return Object.fromEntries(
    Object.entries(rendered).map(([name, text]) => [name, samplesOf(text)]),
  );
}
