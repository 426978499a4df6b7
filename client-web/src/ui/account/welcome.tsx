import { ChevronLeft, DoorOpen, Play } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { post } from "../../net/http";
import { connect } from "../../net/socket";
import { Button } from "../kit/button";
import { covering } from "../kit/cover";
import { Form } from "../kit/form";
import { Note } from "../kit/note";
import { page } from "../route";
import { CredentialsForm } from "./credentials-form";
import { Credits } from "./credits";

type Door = "signup" | "login";

const DOORS: Record<Door, string> = { signup: "Sign up", login: "Log in" };

export function Welcome() {
  const [door, setDoor] = useState<Door>();

  useLayoutEffect(() => {
    document.querySelector<HTMLElement>(".welcome form :is(input, button)")?.focus();
  }, [door]);

  return (
    <div class="lobby">
      <main ref={covering} class="welcome">
        <span class="emblem" />
        <h1>Loftkeeper</h1>
        {door ? (
          <>
            <CredentialsForm
              action={DOORS[door]}
              isNew={door === "signup"}
              onSubmit={(credentials) => post(door, credentials).then(connect)}
            />
            <Button look="quiet" Icon={ChevronLeft} onPress={() => setDoor(undefined)}>
              Back
            </Button>
          </>
        ) : (
          <>
            <p class="tagline">
              A rooftop, six pigeons and the whole sky. Fly your flock, lure rare strays, and mind
              the hawk.
            </p>
            {page.value === "visit" && (
              <Note Icon={DoorOpen} tone="good">
                You are invited to see a keeper's loft. Come in, and you will be taken there.
              </Note>
            )}
            <Form onSubmit={() => post("guest", {}).then(connect)}>
              <Button look="primary" Icon={Play}>
                Play now
              </Button>
            </Form>
            <div class="doors">
              <Button onPress={() => setDoor("signup")}>{DOORS.signup}</Button>
              <Button onPress={() => setDoor("login")}>{DOORS.login}</Button>
            </div>
            <p class="soft small">No account needed. You can claim your loft later.</p>
            <Credits />
          </>
        )}
      </main>
    </div>
  );
}
