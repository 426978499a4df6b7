// Who is about: a search by name, and those followed, online, here lately or blocked.

import { useSignal } from "@preact/signals";
import { Search } from "lucide-preact";
import { ask } from "../../../net/outbox";
import type { Id, Keeper, State } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { Field, Form } from "../../kit/controls/form";
import { QueryStatus } from "../../kit/displays/query-status";
import { Section } from "../../kit/displays/section";
import { useQuery } from "../../kit/hooks/query";
import { useRefreshCount } from "../../kit/hooks/timers";
import { KeeperBadge } from "../../shared/keepers/badge";
import { FollowButton } from "../../shared/keepers/relation";
import { ShareButton } from "../../shared/keepers/share";
import { counted } from "../../text/wording";
import { TownFrame } from "./frame";

const REFRESH_MS = 10_000;

interface ListProps {
  keepers: Keeper[];
  self: Id;
  onChange: () => void;
}

function KeeperList({ keepers, self, onChange }: ListProps) {
  return (
    <ul class="rows">
      {keepers.map((keeper) => (
        <li key={keeper.id} class="keeper-row">
          <a class="row" href={`#/visit/${keeper.id}`}>
            <KeeperBadge {...keeper} />
            <span class="row-text">
              <b>
                <bdi>{keeper.name}</bdi>
              </b>
              <small>{keeper.online ? "At the loft now" : "Away"}</small>
            </span>
          </a>
          {keeper.id === self ? (
            <span class="tag">You</span>
          ) : (
            <FollowButton keeper={keeper} onChange={onChange} />
          )}
        </li>
      ))}
    </ul>
  );
}

function onlineFirst(one: Keeper, other: Keeper): number {
  return Number(other.online) - Number(one.online) || one.name.localeCompare(other.name);
}

export function Keepers({ state }: { state: State }) {
  const sought = useSignal<Id | undefined>(undefined);
  const [refreshCount, refresh] = useRefreshCount(REFRESH_MS);
  const { answer, error } = useQuery({ type: "keepers.list" }, refreshCount);
  const { answer: found } = useQuery(
    sought.value ? { type: "keeper.find", keeper: sought.value } : undefined,
    refreshCount,
  );
  const known = [...(answer?.known ?? [])].sort(onlineFirst);
  const followed = known.filter(({ relation }) => relation === "follow");
  const blocked = known.filter(({ relation }) => relation === "block");
  const list = (keepers: Keeper[]) => (
    <KeeperList keepers={keepers} self={state.player.id} onChange={refresh} />
  );

  async function seek({ name }: { name: string }): Promise<void> {
    sought.value = undefined;
    sought.value = (await ask({ type: "keeper.find", name })).keeper.id;
  }

  return (
    <TownFrame state={state} footer={<ShareButton keeper={state.player.id} isOwn />}>
      <Form onSubmit={seek}>
        <div class="form-line">
          <Field label="Find a keeper by name" name="name" autocomplete="off" />
          <Button Icon={Search}>Find</Button>
        </div>
      </Form>
      {found && <Section title="Found">{list([found.keeper])}</Section>}
      {!answer && <QueryStatus error={error} />}
      {answer && (
        <>
          <Section title="You follow">
            {followed.length > 0 ? (
              list(followed)
            ) : (
              <p class="soft small inset">Nobody yet. A star keeps a keeper here.</p>
            )}
          </Section>
          <Section
            title="Online"
            aside={<span class="tag tone-good">{counted(answer.online_count, "keeper")}</span>}
          >
            {list(answer.online)}
          </Section>
          {answer.recent.length > 0 && <Section title="Here lately">{list(answer.recent)}</Section>}
          {blocked.length > 0 && <Section title="Blocked">{list(blocked)}</Section>}
        </>
      )}
    </TownFrame>
  );
}
