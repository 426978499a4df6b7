import { Bird } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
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
  of: Appearance;
  size?: "small" | "medium" | "large";
}

/** A picture of that very bird on its rarity's colour, with an icon until or unless it comes. */
export function Portrait({ of: { id, breed, sex, looks }, size = "small" }: PortraitProps) {
  const [url, setUrl] = useState<string>();

  useEffect(() => {
    let wanted = true;
    setUrl(undefined);
    paint({ id, breed, sex, looks }).then((painted) => wanted && setUrl(painted), console.warn);
    return () => {
      wanted = false;
    };
  }, [id, breed]);

  return (
    <span class={`portrait ${size} rarity-${breedOf({ breed }).rarity}`}>
      {url ? <img src={url} alt="" /> : <Bird aria-hidden />}
    </span>
  );
}
