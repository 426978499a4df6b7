import { LineTable } from "../../acts/line-table";
import { addressOf } from "../../kit/address";
import { Card, Page } from "../../kit/page";
import { may } from "../../kit/staff";

export function ChatPage() {
  const settings = may("set") && (
    <a class="button" href={addressOf("settings", { group: "Chat" })}>
      Slow or stop the chat
    </a>
  );
  return (
    <Page
      title="Chat"
      lead="The lines of the town and the streets, and the notes on lofts, the newest first."
      actions={settings}
    >
      <Card>
        <LineTable />
      </Card>
    </Page>
  );
}
