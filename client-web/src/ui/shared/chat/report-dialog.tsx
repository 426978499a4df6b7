import { useSignal } from "@preact/signals";
import { Check, Flag, VolumeX } from "lucide-preact";
import type { ChatLine, Id } from "../../../protocol.gen";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { sentence } from "../../kit/displays/message";
import { Note } from "../../kit/displays/note";
import { Dialog } from "../../kit/panels/dialog";
import { relate } from "../keepers/relation";
import { thankForReport } from "../keepers/report";

interface ReportProps {
  line: ChatLine;
  onBlocked: (keeper: Id) => void;
  onClose: () => void;
}

/** What a player can do about a line of chat. */
export function ReportDialog({ line, onBlocked, onClose }: ReportProps) {
  const isBlocked = useSignal(false);

  // The dialog stays open, since the line is gone from the chat and could not be reported there.
  async function block(): Promise<void> {
    if (await relate(line.keeper_id, "block")) {
      onBlocked(line.keeper_id);
      isBlocked.value = true;
    }
  }

  async function report(): Promise<void> {
    if (await act({ type: "chat.report", line: line.id })) {
      thankForReport();
    }
    onClose();
  }

  return (
    <Dialog
      title={<bdi>{line.keeper}</bdi>}
      onClose={onClose}
      footer={
        <>
          {isBlocked.value ? (
            <Button Icon={Check} onPress={onClose}>
              Done
            </Button>
          ) : (
            <Button Icon={VolumeX} onPress={block}>
              Block
            </Button>
          )}
          <Button Icon={Flag} onPress={report}>
            Report
          </Button>
        </>
      }
    >
      <div class="said">
        <p dir="auto">{line.text}</p>
      </div>
      <p class="soft small">
        <b>Block</b> hides all that this keeper says from you, and they are not told. <b>Report</b>{" "}
        shows this line to the realm's moderators.
      </p>
      <div role="status">
        {isBlocked.value && (
          <Note Icon={VolumeX}>
            {sentence(
              "You blocked ",
              line.keeper,
              ". Undo it under Keepers. You can still report this line.",
            )}
          </Note>
        )}
      </div>
    </Dialog>
  );
}
