import { useEffect, useRef } from "preact/hooks";
import type { Stray } from "../../../protocol.gen";
import type { Appearance } from "../../../scene/birds/figure";
import { growthOf } from "../../../state/nests";
import { useCount } from "../../kit/hooks/timers";
import { breedOf } from "../../text/catalog";
import { paint, pictureOf, stopWatching, whenInView } from "./queue";
import { Sketch } from "./sketch";

export function appearanceOf(stray: Stray): Appearance {
  return { ...stray, id: stray.bird };
}

interface PortraitProps {
  of: Appearance & { cross?: true; status?: string };
  size?: "small" | "medium" | "large";
  /** Painted at once. Otherwise it waits until it is scrolled into view. */
  eager?: boolean;
}

/** A picture of that very bird on its rarity's colour, with a sketch until or unless it comes. */
export function Portrait({ of: bird, size = "small", eager }: PortraitProps) {
  const { id, breed, blood, sex, looks } = bird;
  const growth = bird.status === "squab" ? growthOf(id) : undefined;
  const appearance = { id, breed, blood, sex, looks, growth };
  const frame = useRef<HTMLSpanElement>(null);
  const url = pictureOf(appearance);
  const [, redraw] = useCount();

  useEffect(() => {
    if (url) {
      return;
    }
    const element = frame.current as HTMLElement;
    let wanted = true;
    const begin = () => paint(appearance, () => wanted).then(() => wanted && redraw());
    if (eager) {
      void begin();
    } else {
      whenInView(element, begin);
    }
    return () => {
      wanted = false;
      stopWatching(element);
    };
  }, [JSON.stringify(appearance)]);

  return (
    <span ref={frame} class={`portrait ${size} rarity-${breedOf(bird).rarity}`}>
      {url ? <img src={url} alt="" /> : <Sketch of={appearance} />}
      {growth !== undefined && size !== "small" && (
        <span class="grown" title="When grown" aria-hidden>
          <Portrait of={{ ...bird, status: "home" }} />
        </span>
      )}
    </span>
  );
}
