import { LogOut, TriangleAlert } from "lucide-preact";
import { logOut } from "../../../net/session";
import type { Player } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { Form } from "../../kit/controls/form";
import { Note } from "../../kit/displays/note";
import { useToggle } from "../../kit/hooks/toggle";
import { Dialog } from "../../kit/panels/dialog";

function LogOutForm({ player, label, look }: { player: Player; label: string; look?: "danger" }) {
  return (
    <Form onSubmit={() => logOut(player.id)}>
      <Button look={look} Icon={LogOut}>
        {label}
      </Button>
    </Form>
  );
}

function GuestLogOut({ player }: { player: Player }) {
  const [warning, toggleWarning] = useToggle();

  return (
    <>
      <Button Icon={LogOut} onPress={toggleWarning}>
        Log out
      </Button>
      {warning && (
        <Dialog title="Leave for good?" onClose={toggleWarning}>
          <Note Icon={TriangleAlert} tone="bad">
            A guest cannot log back in. Unless the loft is claimed first, you will never see its
            birds again.
          </Note>
          <LogOutForm player={player} label="Log out and lose this loft" look="danger" />
          <Button onPress={toggleWarning}>Stay</Button>
        </Dialog>
      )}
    </>
  );
}

export function LogOutButton({ player }: { player: Player }) {
  return player.guest ? (
    <GuestLogOut player={player} />
  ) : (
    <LogOutForm player={player} label="Log out" />
  );
}
