import { X } from "lucide-preact";
import { AUDIT_COLUMNS } from "../../acts/audit-columns";
import { addressOf, setting } from "../../kit/address";
import { useAnswer } from "../../kit/commands";
import { Card, Page } from "../../kit/page";
import { PagedTable } from "../../kit/paged-table";
import { pageStart } from "../../kit/pager";

export function AuditPage() {
  const by = setting("by");
  const action = by ? undefined : setting("action");
  const asked = useAnswer({ type: "audit", by, action, before: pageStart() });
  const showAll = (by || action) && (
    <a class="button" href={addressOf("audit")}>
      <X aria-hidden />
      <span>
        Only {by && "by"} <bdi>{by ?? action}</bdi>
        <span class="unseen">: show all</span>
      </span>
    </a>
  );
  return (
    <Page
      title="Audit"
      lead="All that staff have done, here or on the command line. Pick a person or an act to see only those."
      actions={showAll}
    >
      <Card>
        <PagedTable
          label="Audit"
          asked={asked}
          columns={AUDIT_COLUMNS}
          empty="Nothing has been done."
        />
      </Card>
    </Page>
  );
}
