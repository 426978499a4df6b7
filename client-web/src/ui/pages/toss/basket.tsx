// Picking the birds for a toss, with what each stands to gain and to lose.

import type { TossPreview } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import type { Tone } from "../../kit/displays/note";
import { BasketList } from "../../shared/bird-widgets/basket-list";
import { newSearch, searched } from "../../shared/bird-widgets/finder";
import { BirdSummary, PickRow, toggled } from "../../shared/bird-widgets/row";
import type { OwnBird } from "../../shared/birds/roster";
import { HeadwindTile } from "../../shared/map/wind";
import { rules } from "../../text/catalog";
import { STATS } from "../../text/stats-and-roles";
import { counted, oneIn, percent } from "../../text/wording";

const WORRYING_RISK = 0.02;
export const GRAVE_RISK = 0.08;

const search = newSearch();

function toneOfRisk(risk: number): Tone {
  if (risk >= GRAVE_RISK) {
    return "bad";
  }
  return risk >= WORRYING_RISK ? "warn" : "good";
}

export function riskOf(bird: OwnBird, preview: TossPreview): number {
  return preview.birds[bird.id]?.risk ?? 0;
}

export function canGo(bird: OwnBird, preview?: TossPreview): boolean {
  return preview?.birds[bird.id]?.risk !== undefined;
}

function roomToGrow(bird: OwnBird): number {
  const rooms = STATS.map(({ stat }) => Math.max(bird[`${stat}_potential`] - bird[stat], 0));
  return Math.round(rooms.reduce((sum, room) => sum + room));
}

export function TossTiles({ preview }: { preview: TossPreview }) {
  const { gain_least, gain_most, condition_cost, headwind_km_h } = preview;
  return (
    <div class="tiles">
      <p class="tile tone-good">
        Gain
        <b>{gain_least === gain_most ? `+${gain_most}` : `+${gain_least} to ${gain_most}`}</b>
        <small>in each stat</small>
      </p>
      <p class="tile">
        Costs
        <b>{condition_cost}</b>
        <small>condition</small>
      </p>
      <HeadwindTile headwind={headwind_km_h} />
    </div>
  );
}

export function Risk({ risk }: { risk: number }) {
  return (
    <span class={`own-risk tone-${toneOfRisk(risk)}`} title={oneIn(risk)}>
      <small>risk of loss</small>
      <span class="tag">{percent(risk)}</span>
    </span>
  );
}

interface BasketProps {
  birds: OwnBird[];
  picked: OwnBird[];
  preview: TossPreview;
  today: number;
  onPick: (birds: OwnBird[]) => void;
}

export function Basket({ birds, picked, preview, today, onPick }: BasketProps) {
  const most = rules().career.toss_birds_max;
  const { searching, shown } = searched(birds, search, today);
  const able = shown.filter((bird) => canGo(bird, preview));
  const staying = shown.filter((bird) => !able.includes(bird) && bird.status !== "lost");
  const safest = able
    .filter((bird) => roomToGrow(bird) > 0)
    .sort((one, other) => riskOf(one, preview) - riskOf(other, preview))
    .slice(0, most);
  return (
    <section class="basket picker">
      <div class="section-head">
        <h3>
          Basket: {picked.length} of {most}
        </h3>
        {picked.length + safest.length > 0 && (
          <Button look="quiet" shortcut="A" onPress={() => onPick(picked.length > 0 ? [] : safest)}>
            {picked.length > 0 ? "Pick none" : "Pick the safest"}
          </Button>
        )}
      </div>
      <BasketList
        search={searching ? search : undefined}
        able={able}
        staying={staying}
        pickRow={(bird) => (
          <PickRow
            bird={bird}
            detail={`${counted(roomToGrow(bird), "point")} left to gain`}
            picked={picked.includes(bird)}
            onToggle={() => onPick(toggled(picked, bird))}
          >
            <Risk risk={riskOf(bird, preview)} />
          </PickRow>
        )}
        refusalOf={(bird) => preview.birds[bird.id]?.refusal}
        excuse={(bird) => (
          <BirdSummary bird={bird} detail={preview.birds[bird.id]?.refusal?.message} />
        )}
      />
    </section>
  );
}
