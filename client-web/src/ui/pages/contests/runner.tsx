// One bird of a heat or a Derby, with whose it is.

import { Bot } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { KeeperLink } from "../../shared/keepers/keeper-link";
import { Portrait } from "../../shared/portraits/portrait";
import { type Entrant, isOwn } from "./heat";

export function RunnerPortrait({ runner, size }: { runner: Entrant; size?: "medium" }) {
  const { bird = runner.name, breed, cross, sex, looks } = runner;
  return <Portrait of={{ id: bird, breed, cross, sex, looks }} size={size} />;
}

export function Owner({ runner }: { runner: Entrant }) {
  if (isOwn(runner)) {
    return <b>yours</b>;
  }
  if (runner.computer) {
    return (
      <span title="A loft run by the computer">
        <Bot role="img" aria-label="Computer:" /> {runner.keeper}
      </span>
    );
  }
  return <KeeperLink id={runner.keeper_id} name={runner.keeper} />;
}

/** The bird's name and its loft, over a line of detail. */
export function RunnerText({ runner, children }: { runner: Entrant; children: ComponentChildren }) {
  return (
    <span class="row-text">
      <span>
        <bdi class="name">{runner.name}</bdi>{" "}
        <small>
          <Owner runner={runner} />
        </small>
      </span>
      <small>{children}</small>
    </span>
  );
}

export function ComputerKey() {
  return (
    <p class="soft small inset">
      <Bot aria-hidden /> marks a loft that the computer runs.
    </p>
  );
}
