// The button that makes the toss. It asks first if a bird is in grave danger.

import { Wind } from "lucide-preact";
import type { TossPreview } from "../../../protocol.gen";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { useToggle } from "../../kit/hooks/toggle";
import { Dialog } from "../../kit/panels/dialog";
import { BirdRows, BirdSummary } from "../../shared/bird-widgets/row";
import { idsOf, type OwnBird } from "../../shared/birds/roster";
import { rules } from "../../text/catalog";
import { counted } from "../../text/wording";
import { GRAVE_RISK, Risk, riskOf } from "./basket";
import type { KnownSite } from "./sites";

function obstacleTo(birds: OwnBird[]): string | undefined {
  const most = rules().career.toss_birds_max;
  if (birds.length > most) {
    return `The basket holds only ${counted(most, "bird")}`;
  }
  return birds.length === 0 ? "Pick birds to toss" : undefined;
}

interface TossProps {
  site: KnownSite;
  birds: OwnBird[];
  preview: TossPreview;
  /** The preview is still another site's. */
  isStale?: boolean;
}

export function TossButton({ site, birds, preview, isStale }: TossProps) {
  const [confirming, toggle] = useToggle();
  const obstacle = obstacleTo(birds);
  const endangered = birds.filter((bird) => riskOf(bird, preview) >= GRAVE_RISK);
  const toss = () => act({ type: "toss.release", site: site.id, birds: idsOf(birds) });
  const choices = (
    <>
      <Button onPress={toggle}>Not today</Button>
      <Button look="danger" Icon={Wind} onPress={toss}>
        Toss anyway
      </Button>
    </>
  );
  return (
    <>
      <Button
        look="primary"
        Icon={Wind}
        blocked={obstacle !== undefined || isStale}
        onPress={endangered.length > 0 ? toggle : toss}
      >
        {obstacle ?? `Toss ${counted(birds.length, "bird")} from ${site.distance_km} km`}
      </Button>
      {confirming && (
        <Dialog title="A risky toss" onClose={toggle} footer={choices}>
          <p>A lost bird may never come back. A nearer site or a finer day is safer.</p>
          <BirdRows birds={endangered}>
            {(bird) => (
              <BirdSummary bird={bird}>
                <Risk risk={riskOf(bird, preview)} />
              </BirdSummary>
            )}
          </BirdRows>
        </Dialog>
      )}
    </>
  );
}
