// Reporting a keeper's name, their loft, their strain or a bird's name to the moderators.

import { useSignal } from "@preact/signals";
import { Flag } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { send } from "../../../net/outbox";
import type { Id } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { Choice } from "../../kit/controls/choice";
import { Field, Form } from "../../kit/controls/form";
import { sentence } from "../../kit/displays/message";
import { showToast } from "../../kit/displays/toasts";
import { useToggle } from "../../kit/hooks/toggle";
import { Dialog } from "../../kit/panels/dialog";

export function thankForReport(): void {
  const text = "Thank you. The realm's moderators will see your report.";
  showToast({ Icon: Flag, tone: "good", text }, "complaint");
}

interface ReportProps {
  name: string;
  onReport: (reason?: string) => Promise<unknown>;
  children: ComponentChildren;
}

function ReportButton({ name, onReport, children }: ReportProps) {
  const [isOpen, toggle] = useToggle();

  async function report({ reason }: { reason: string }): Promise<void> {
    await onReport(reason.trim() || undefined);
    toggle();
    thankForReport();
  }

  return (
    <>
      <Button look="quiet" Icon={Flag} label={`Report ${name}`} onPress={toggle} />
      {isOpen && (
        <Dialog title={sentence("Report ", name, "")} onClose={toggle}>
          <Form onSubmit={report}>
            {children}
            <Field
              label="What is wrong?"
              name="reason"
              autocomplete="off"
              optional
              hint="You can leave this empty. The keeper is not told who reported them."
            />
            <Button look="primary" Icon={Flag}>
              Send the report
            </Button>
          </Form>
        </Dialog>
      )}
    </>
  );
}

export function ReportKeeperButton({
  id,
  name,
  strain,
}: {
  id: Id;
  name: string;
  strain?: string;
}) {
  const about = useSignal<"name" | "loft" | "strain">("name");
  return (
    <ReportButton
      name={name}
      onReport={(reason) => send({ type: "keeper.report", keeper: id, about: about.value, reason })}
    >
      <Choice
        label="What to report"
        options={{
          name: "The keeper's name",
          loft: "The loft",
          ...(strain && { strain: "The strain" }),
        }}
        chosen={about}
      />
    </ReportButton>
  );
}

export function ReportBirdButton({ id, name }: { id: Id; name: string }) {
  return (
    <ReportButton
      name={name}
      onReport={(reason) => send({ type: "bird.report", bird: id, reason })}
    >
      <p>The realm's moderators will look at this bird's name.</p>
    </ReportButton>
  );
}
