// The mark on a page in the bar, and on the menu that holds it, when something there wants the keeper.

import type { Pet } from "../../../protocol.gen";
import { game } from "../../../state/game";
import { unwatchedMix } from "../../../state/street/watched";
import { type Page, PETS_BY_PAGE, page } from "../../route";
import { hasBirdToDeliver } from "../../shared/orders/board";
import { counted, isolated } from "../../text/wording";

const MOST_COUNTED = 9;

/** The page's pet as it was last seen, unless it is in view. */
function petOutOfView(at: Page): Pet | [] {
  const species = PETS_BY_PAGE[at];
  return (species && page.value !== at && game.value?.[species]) || [];
}

/** The most pressing news of these pages. */
export function PageBadge({ at }: { at: Page[] }) {
  const pets = at.flatMap(petOutOfView);
  const suffering = pets.find(({ distress }) => distress);
  if (suffering) {
    const label = `${isolated(suffering.name)} is ${suffering.distress}`;
    return (
      <span class="distress" role="img" aria-label={label} title={label}>
        !
      </span>
    );
  }
  const unread = at.includes("town") && game.value?.loft.unread_mail;
  if (unread) {
    return (
      <span class="unread" role="img" aria-label={counted(unread, "unread letter")}>
        {unread > MOST_COUNTED ? `${MOST_COUNTED}+` : unread}
      </span>
    );
  }
  if (at.includes("street") && unwatchedMix.value) {
    return <span class="wanted" role="img" aria-label="You have a mix to watch" />;
  }
  if (at.includes("orders") && game.value && hasBirdToDeliver(game.value)) {
    return <span class="wanted" role="img" aria-label="One of your birds fits an order" />;
  }
  if (!pets.some(({ wants }) => wants.length > 0)) {
    return null;
  }
  return <span class="wanted" role="img" aria-label="Your pet wants something" />;
}
