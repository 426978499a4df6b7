import { Fragment } from "preact";
import { singleKeys } from "../../kit/browser/shortcut";
import { Choice } from "../../kit/controls/choice";
import { Section } from "../../kit/displays/section";

const KEYS: Record<string, [key: string, does: string][]> = {
  Anywhere: [
    ["1 2 3", "Loft, Outside, Shop"],
    ["4 5", "Aviary, Garden"],
    ["6 7 8", "Toss, Races, Shows"],
    ["9 0", "Market, Town"],
    ["F", "Same flock again"],
    ["T", "Go to the Trap"],
    ["M", "Mute or unmute"],
    ["Esc", "Back, or skip the send-off"],
  ],
  "Loft and Outside": [
    ["H", "Hand-feed, in the Loft"],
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
  "With the focus on the scene": [
    ["Arrows", "Look around"],
    ["PgUp", "Move closer"],
    ["PgDn", "Move away"],
  ],
};

export function Keys() {
  return (
    <>
      <Choice
        label="Single keys"
        options={{ on: "Single keys on", off: "Off" }}
        chosen={singleKeys}
      />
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
