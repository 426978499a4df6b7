import { FastForward } from "lucide-preact";
import { skipBasket, watchingBasket } from "../../../state/basket";
import { Button } from "../../kit/controls/button";
import { watchingHawk } from "../../shared/flock/hawk";
import { skipHawk } from "../news/hawk";

/** Skips what the scene is acting out while the panels wait: the hawk's stoop, or the basket. */
export function SkipButton() {
  if (!watchingHawk.value && !watchingBasket.value) {
    return null;
  }
  return (
    <div>
      <Button
        Icon={FastForward}
        shortcut="Escape"
        onPress={watchingHawk.value ? skipHawk : skipBasket}
      >
        Move on
      </Button>
    </div>
  );
}
