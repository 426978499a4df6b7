import { ChevronLeft, DoorOpen, Play } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { enter } from "../../../net/session";
import { DroppedActions } from "../../kit/connection/action-notes";
import { Button } from "../../kit/controls/button";
import { Form } from "../../kit/controls/form";
import { Note } from "../../kit/displays/note";
import { covering } from "../../kit/panels/covered-area";
import { page } from "../../route";
import { Credits } from "../../shared/account/credits";
import { AboutDialog, AboutLinks } from "../../shared/realm/about";
import { useFreshProfile } from "../../shared/realm/fresh-profile";
import { RealmNotices } from "../../shared/realm/notices";
import { Admission, mayStartLoft } from "./admission";
import { ENTRY_MODES, EntryForm, type EntryMode } from "./entry-form";
import { RealmHeading, Tagline } from "./identity";
import { SessionEnd } from "./session-end";
import { InvitedToStreet } from "./street-invitation";

function Doors({ onChoose }: { onChoose: (mode: EntryMode) => void }) {
  const logIn = <Button onPress={() => onChoose("login")}>{ENTRY_MODES.login}</Button>;
  if (!mayStartLoft()) {
    return <div class="doors single">{logIn}</div>;
  }
  return (
    <>
      <Form onSubmit={() => enter("guest", {})}>
        <Button look="primary" Icon={Play}>
          Play now
        </Button>
      </Form>
      <div class="doors">
        <Button onPress={() => onChoose("signup")}>{ENTRY_MODES.signup}</Button>
        {logIn}
      </div>
      <p class="soft small">No account needed. You can claim your loft later.</p>
    </>
  );
}

export function Welcome() {
  const [mode, setMode] = useState<EntryMode>();
  useFreshProfile();

  useLayoutEffect(() => {
    document.querySelector<HTMLElement>(".welcome form :is(input, button)")?.focus();
  }, [mode, !mode && mayStartLoft()]);

  return (
    <div class="lobby">
      <main ref={covering} class="welcome">
        <span class="emblem" />
        <RealmHeading />
        {mode ? (
          <>
            <EntryForm mode={mode} />
            {mode === "login" && (
              <Button look="quiet" onPress={() => setMode("recover")}>
                Forgot your password?
              </Button>
            )}
            <Button look="quiet" Icon={ChevronLeft} onPress={() => setMode(undefined)}>
              Back
            </Button>
            {mode !== "login" && <AboutLinks />}
          </>
        ) : (
          <>
            <Tagline />
            <RealmNotices />
            <SessionEnd />
            <DroppedActions />
            {page.value === "visit" && mayStartLoft() && (
              <Note Icon={DoorOpen} tone="good">
                You are invited to see a keeper's loft. Come in, and you will be taken there.
              </Note>
            )}
            <InvitedToStreet />
            <Admission />
            <Doors onChoose={setMode} />
            <AboutLinks />
            <Credits />
          </>
        )}
      </main>
      <AboutDialog />
    </div>
  );
}
