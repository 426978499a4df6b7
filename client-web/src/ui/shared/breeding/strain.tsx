// A keeper's strain: its name as an emblem, who bred a bird, and the dialog that names one's own.

import { Check, Feather, PenLine } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { send } from "../../../net/outbox";
import type { Breeder, State } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { Field, Form } from "../../kit/controls/form";
import { useQuery } from "../../kit/hooks/query";
import { useToggle } from "../../kit/hooks/toggle";
import { Dialog } from "../../kit/panels/dialog";
import type { OwnBird } from "../birds/roster";
import { KeeperLink } from "../keepers/keeper-link";

interface EmblemProps {
  strain?: string;
  /** At the end of the line, such as a button. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function StrainEmblem({ strain, aside, children }: EmblemProps) {
  return (
    <div class={`strain ${strain ? "named" : ""}`}>
      <span class="strain-seal" aria-hidden>
        <Feather />
      </span>
      <p>
        {strain && (
          <span class="strain-name">
            <span class="unseen">Strain: </span>
            <bdi>{strain}</bdi>
          </span>
        )}
        <span>{children}</span>
      </p>
      {aside}
    </div>
  );
}

export function NameStrainButton({ strain }: { strain?: string }) {
  const [isOpen, toggle] = useToggle();

  async function rename({ name }: { name: string }): Promise<void> {
    await send({ type: "strain.name", name: name.trim() || undefined });
    toggle();
  }

  return (
    <>
      {strain ? (
        <Button look="quiet" Icon={PenLine} label="Rename your strain" onPress={toggle} />
      ) : (
        <Button Icon={PenLine} onPress={toggle}>
          Name your strain
        </Button>
      )}
      {isOpen && (
        <Dialog title="Your strain" onClose={toggle}>
          <Form onSubmit={rename}>
            <p>
              A strain is a fancier's own line of birds. Every chick from your nests carries its
              name, on its pedigree and at the market, whoever keeps it later.
            </p>
            <Field
              label="Name"
              name="name"
              autocomplete="off"
              initial={strain}
              optional={strain !== undefined}
              hint="Every keeper can see it. The birds that you have bred so far take it too."
            />
            <Button look="primary" Icon={Check}>
              Save
            </Button>
          </Form>
        </Dialog>
      )}
    </>
  );
}

export function BredBy({ breeder }: { breeder?: Breeder }) {
  if (!breeder) {
    return null;
  }
  return (
    <StrainEmblem strain={breeder.strain}>
      Bred by <KeeperLink id={breeder.keeper_id} name={breeder.keeper} />
    </StrainEmblem>
  );
}

/** The state says who bred one of the player's birds only by an id, so another's name is asked for. */
export function OwnBirdsBreeder({ bird, state }: { bird: OwnBird; state: State }) {
  const { strain } = state.loft;
  const isHomeBred = bird.breeder === state.player.id;
  const { answer } = useQuery(
    bird.origin === "bred" && !isHomeBred ? { type: "bird.pedigree", bird: bird.id } : undefined,
  );
  if (!isHomeBred) {
    return <BredBy breeder={answer?.birds[bird.id]?.bred_by} />;
  }
  return (
    <StrainEmblem strain={strain} aside={<NameStrainButton strain={strain} />}>
      Bred by you
    </StrainEmblem>
  );
}

/** In a line of plain text, for a row that is itself a button. */
export function BreederInBrief({ breeder: { keeper, strain } }: { breeder: Breeder }) {
  return (
    <>
      {strain && (
        <>
          <bdi class="strain-name">{strain}</bdi>
          {" · "}
        </>
      )}
      Bred by <bdi>{keeper}</bdi>
    </>
  );
}
