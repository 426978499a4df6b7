import { FastForward } from "lucide-preact";
import { skipBasket, watchingBasket } from "../../state/basket";
import { Button } from "../kit/button";
import { skipHawk } from "../news/hawk";
import { watchingHawk } from "../outside/hawk";

/** Skips what the scene is acting out while the panels wait: the hawk's stoop, or the basket. */
export function MoveOn() {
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
