import { House } from "lucide-preact";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { nameList } from "../../text/wording";
import type { OwnBird } from "../birds/roster";

/** For birds that flew today: a way to have them free for a sale, a basket or a nest tomorrow. */
export function KeepHome({ birds }: { birds: OwnBird[] }) {
  const habitual = birds.filter((bird) => bird.in_usual_flock);
  if (habitual.length === 0) {
    return <span class="tag">Stays home tomorrow</span>;
  }
  return (
    <Button
      Icon={House}
      label={`Keep home tomorrow: ${nameList(habitual.map(({ name }) => name))}`}
      onPress={() =>
        Promise.all(habitual.map(({ id }) => act({ type: "bird.keep_home", bird: id })))
      }
    >
      Keep home tomorrow
    </Button>
  );
}
