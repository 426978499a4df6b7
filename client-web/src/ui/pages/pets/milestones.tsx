// News of what shows only as a change in the pet: a trip's end, a trick that opens.

import { Footprints, LockOpen } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { Pet } from "../../../protocol.gen";
import { sentence } from "../../kit/displays/message";
import { showToast } from "../../kit/displays/toasts";
import { haulInWords } from "../../shared/loft/finds";
import { rules } from "../../text/catalog";
import { TRICK_NAMES } from "../../text/pets";

function announceHomecoming(before: Pet, { name, task, foraging }: Pet): void {
  if (foraging && before.task.doing === "exploring" && task.doing !== "exploring") {
    const found = foraging.haul.length > 0;
    const text = sentence(
      "",
      name,
      ` is home with ${found ? haulInWords(foraging.haul) : "muddy paws"}.`,
    );
    showToast({ Icon: Footprints, tone: found ? "good" : "plain", text }, "homecoming");
  }
}

function announceNewTricks(before: Pet, { name, tricks }: Pet): void {
  for (const trick of rules().pets.tricks) {
    if (tricks?.[trick]?.unlocked && !before.tricks?.[trick]?.unlocked) {
      const text = sentence("", name, ` is ready to learn “${TRICK_NAMES[trick]}”.`);
      showToast({ Icon: LockOpen, tone: "good", text }, "new-trick");
    }
  }
}

export function useMilestones(pet: Pet): void {
  const before = useRef(pet);
  useEffect(() => {
    announceHomecoming(before.current, pet);
    announceNewTricks(before.current, pet);
    before.current = pet;
  }, [pet]);
}
