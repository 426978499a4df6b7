import { Link } from "lucide-preact";
import { CopyableLink } from "../kit/copyable";
import { SelectField } from "../kit/fields";
import { playerAct } from "./act";

const HOURS: [number, string][] = [
  [1, "An hour"],
  [24, "A day"],
  [7 * 24, "A week"],
];

export const LOGIN_LINK = playerAct({
  type: "login-link",
  label: "Login link",
  Icon: Link,
  body: (player) => (
    <>
      <p>
        {player?.guest
          ? "The link gives this guest's loft to whoever opens it."
          : "Whoever opens the link chooses this account's new password."}{" "}
        So first make sure that you are speaking to its keeper.
      </p>
      <SelectField label="It lasts for" name="hours" options={HOURS} initial={24} />
    </>
  ),
  fields: ({ hours }) => ({ hours: Number(hours) }),
  outcome: ({ message }) => (
    <>
      <p>Send them this link in private. It works once, and is not shown again.</p>
      <CopyableLink label="Login link" link={message.trim()} />
    </>
  ),
});
