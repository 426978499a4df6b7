// The choices that belong to this browser rather than to the account.

import { qualityChoice } from "../../../state/preferences/quality";
import { muted, VOLUMES, volumePercent } from "../../../state/preferences/sound";
import { Choice } from "../../kit/controls/choice";
import { Slider } from "../../kit/controls/slider";
import { Section } from "../../kit/displays/section";
import { GuideSettings } from "../guide/settings";
import { Credits } from "./credits";

const QUALITIES = { auto: "Auto", low: "Low", medium: "Medium", high: "High" };

/** The slider's left end is the mute, which keeps the volume to come back to. */
function setVolume(percent: number): void {
  muted.value = percent === 0;
  if (percent > 0) {
    volumePercent.value = percent;
  }
}

export function Settings({ onClose }: { onClose: () => void }) {
  return (
    <>
      <Section title="Sound">
        <Slider
          label="Volume"
          range={{ least: 0, most: VOLUMES.most, whole: true }}
          step={VOLUMES.least}
          value={muted.value ? 0 : volumePercent.value}
          reading={muted.value ? "Muted" : `${volumePercent.value}%`}
          onSlide={setVolume}
        />
      </Section>
      <Section title="Graphics">
        <Choice label="Graphics quality" options={QUALITIES} chosen={qualityChoice} />
        <p class="soft small">
          Auto steps down on a slow device. For less motion, ask for it in your device's settings.
        </p>
      </Section>
      <GuideSettings onRestart={onClose} />
      <Credits />
    </>
  );
}
