import { Compass, Lightbulb } from "lucide-preact";
import { game } from "../../state/game";
import { Button } from "../kit/button";
import { Section } from "../kit/section";
import { rememberOf, tipsWanted, wantTips } from "./memory";

/** For the account's dialog. The guide, had again, leads to the next catch. */
export function GuideSettings({ onRestart }: { onRestart: () => void }) {
  function restart(): void {
    const state = game.peek();
    if (state) {
      rememberOf(state.player.id, { guidedUntil: state.loft.strays_caught + 1, tipsSeen: [] });
      onRestart();
    }
  }

  return (
    <Section title="Help">
      <div class="doors">
        <Button Icon={Compass} onPress={restart}>
          Guide me
        </Button>
        <Button Icon={Lightbulb} onPress={() => wantTips(!tipsWanted())}>
          Tips {tipsWanted() ? "on" : "off"}
        </Button>
      </div>
    </Section>
  );
}
