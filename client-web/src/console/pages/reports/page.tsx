// The queue of reports, each with the acts that would settle it.

import { counted } from "../../../ui/text/wording";
import { addressOf, settingIn } from "../../kit/address";
import { useAnswer } from "../../kit/commands";
import { Loaded, Page } from "../../kit/page";
import { Pager, pageStart } from "../../kit/pager";
import { Tabs } from "../../kit/tabs";
import { Report } from "./report";

const STATES = { open: "Open", handled: "Handled" };
const EMPTY = { open: "No report is waiting.", handled: "No report has been handled yet." };

export function OpenReportsBadge() {
  const open = useAnswer({ type: "reports" }).answer?.open;
  return open ? (
    <span class="tag tone-bad" role="img" aria-label={counted(open, "open report")}>
      {open}
    </span>
  ) : null;
}

export function ReportsPage() {
  const state = settingIn("state", STATES) ?? "open";
  const asked = useAnswer({ type: "reports", state, before: pageStart() });
  const tabs = Object.entries(STATES).map(([key, label]) => ({
    label,
    address: addressOf("reports", { state: key }),
    isOpen: key === state,
  }));
  return (
    <Page title="Reports" lead="Deleting, renaming or banning closes the reports that it settles.">
      <Tabs label="Which reports" tabs={tabs} />
      <Loaded asked={asked}>
        {({ rows, next }) => (
          <>
            {rows.length === 0 && <p class="card empty">{EMPTY[state]}</p>}
            {rows.map((report) => (
              <Report key={report.id} report={report} />
            ))}
            <Pager next={next} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
