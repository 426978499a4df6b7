import { Compass, Lightbulb } from "lucide-preact";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { Section } from "../../kit/displays/section";
import { tipsWanted } from "./tips";

/** For the account's dialog. The guide, had again, leads to the next catch. */
export function GuideSettings({ onRestart }: { onRestart: () => void }) {
  async function restart(): Promise<void> {
    if (await act({ type: "guide.restart" })) {
      onRestart();
    }
  }

  return (
    <Section title="Help">
      <div class="doors">
        <Button Icon={Compass} onPress={restart}>
          Guide me
        </Button>
        <Button
          Icon={Lightbulb}
          onPress={() => {
            tipsWanted.value = !tipsWanted.value;
          }}
        >
          Tips {tipsWanted.value ? "on" : "off"}
        </Button>
      </div>
    </Section>
  );
}
