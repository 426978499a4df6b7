import { Bird } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Stray } from "../../protocol.gen";
import type { Appearance } from "../../scene/birds/figure";
import { breedOf } from "../catalog";

async function paint(appearance: Appearance): Promise<string | undefined> {
  const { portrait } = await import("../../scene/birds/portrait");
  return portrait(appearance);
}

export function appearanceOf(stray: Stray): Appearance {
  return { ...stray, id: stray.bird };
}

interface PortraitProps {
  of: Appearance & { cross?: true };
  size?: "small" | "medium" | "large";
  /** Painted at once. Otherwise it waits until it is scrolled into view. */
  eager?: boolean;
}

/** A picture of that very bird on its rarity's colour, with an icon until or unless it comes. */
export function Portrait({ of: bird, size = "small", eager }: PortraitProps) {
  const { id, breed, blood, sex, looks } = bird;
  const appearance = { id, breed, blood, sex, looks };
  const frame = useRef<HTMLSpanElement>(null);
  const [url, setUrl] = useState<string>();

  useEffect(() => {
    let wanted = true;
    const watcher = new IntersectionObserver((sightings) => {
      if (eager || sightings.some((sighting) => sighting.isIntersecting)) {
        watcher.disconnect();
        paint(appearance).then((painted) => wanted && setUrl(painted), console.warn);
      }
    });
    setUrl(undefined);
    watcher.observe(frame.current as HTMLElement);
    return () => {
      wanted = false;
      watcher.disconnect();
    };
  }, [JSON.stringify(appearance)]);

  return (
    <span ref={frame} class={`portrait ${size} rarity-${breedOf(bird).rarity}`}>
      {url ? <img src={url} alt="" /> : <Bird aria-hidden />}
    </span>
  );
}
