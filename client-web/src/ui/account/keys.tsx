import { Fragment } from "preact";
import { Section } from "../kit/section";

const KEYS: Record<string, [key: string, does: string][]> = {
  Anywhere: [
    ["1 … 0", "The first ten pages"],
    ["F", "Same flock again"],
    ["T", "Go to the Trap"],
    ["M", "Mute or unmute"],
    ["Esc", "Back"],
  ],
  "Loft and Outside": [
    ["H", "Hand-feed"],
    ["A", "Pick all"],
    ["R", "Release the picked birds"],
    ["C", "Call the flock home"],
    ["P", "Pair two birds, at the nests"],
  ],
  "At the Trap": [
    ["B", "Begin"],
    ["S", "Scatter grain"],
    ["W", "Wait"],
    ["P", "Pull the cord"],
  ],
  "With a pet": [
    ["W", "Grant its wish"],
    ["P", "Play or explore"],
    ["L", "Open the Lab"],
  ],
};

export function Keys() {
  return (
    <>
      {Object.entries(KEYS).map(([where, keys]) => (
        <Section key={where} title={where}>
          <dl class="keys">
            {keys.map(([key, does]) => (
              <Fragment key={key}>
                <dt>
                  <kbd>{key}</kbd>
                </dt>
                <dd>{does}</dd>
              </Fragment>
            ))}
          </dl>
        </Section>
      ))}
    </>
  );
}
