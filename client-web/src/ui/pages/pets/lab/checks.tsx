// The six checks of the stepped model against closed forms, as the server has just run them.

import { CircleCheck, CircleX } from "lucide-preact";
import type { LabChecks, Species } from "../../../../protocol.gen";
import { Note } from "../../../kit/displays/note";
import { QueryStatus } from "../../../kit/displays/query-status";
import { Scroller } from "../../../kit/displays/scroller";
import { measure, scientific } from "../../../text/measure";
import { useExperiment } from "./experiment";
import { Notation } from "./notation";

function Check({ check }: { check: LabChecks["checks"][number] }) {
  const Icon = check.passed ? CircleCheck : CircleX;
  const figures = {
    Simulated: measure(check.simulated, check.unit, 6),
    "Closed form": measure(check.expected, check.unit, 6),
    "Relative error": scientific(check.error),
    Allowed: scientific(check.tolerance),
  };
  return (
    <li class="lab-card">
      <header>
        <h3>{check.name}</h3>
        <span class={`tag tone-${check.passed ? "good" : "bad"}`}>
          <Icon aria-hidden />
          {check.passed ? "Pass" : "Fail"}
        </span>
      </header>
      <p class="soft small">
        <Notation text={check.description} />
      </p>
      <dl class="figures">
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <Notation text={figure} />
            </dd>
          </div>
        ))}
      </dl>
    </li>
  );
}

export function Checks({ species }: { species: Species }) {
  const { answer, error } = useExperiment({ type: "lab.checks", species });
  if (!answer) {
    return <QueryStatus error={error} />;
  }
  const { checks } = answer;
  const passed = checks.filter((check) => check.passed).length;
  const allPass = passed === checks.length;
  return (
    <Scroller class="lab-page">
      <Note Icon={allPass ? CircleCheck : CircleX} tone={allPass ? "good" : "bad"}>
        <b>
          {passed} of {checks.length} checks pass.
        </b>{" "}
        They ran as you opened the Lab. Each steps the very model that your {species} lives by, and
        holds the result to a formula worked out apart from it. Rounding is all the error allowed
        {species === "macaw" && ", but for the swing: its series is itself a little short"}.
      </Note>
      <ul class="lab-checks">
        {checks.map((check) => (
          <Check key={check.name} check={check} />
        ))}
      </ul>
    </Scroller>
  );
}
