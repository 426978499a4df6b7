// The server's kinds of event, and the table that says what each one carries.

import { type Event, fail } from "./schema";

const EVENT_FLAGS = ["stored", "mail", "public"];

/** The fields that `struct event` has a member of its own for. */
const COMMON_FIELDS = ["bird", "breed", "cross", "name", "place", "keeper", "keeper_id"];

const constantOf = (event: Event): string => `EVENT_${event.kind.toUpperCase()}`;

export function eventKinds(events: Event[]): string[] {
  return events.map((event) => `${constantOf(event)},`);
}

/** Any other field is the event's one `amount` if it is an integer, and otherwise its `detail`. */
function ownFieldsOf(event: Event): string[] {
  const own = event.fields.filter((field) => !COMMON_FIELDS.includes(field.name));
  const members = own.map((field) => (field.schema.type === "integer" ? "amount" : "detail"));
  if (new Set(members).size < members.length) {
    fail(`the event ${event.kind} can have only one integer and one string of its own`);
  }
  return own.map((field, index) => `.${members[index]} = "${field.name}"`);
}

function flagsOf(event: Event): string[] {
  return event.flags.map((flag) =>
    EVENT_FLAGS.includes(flag)
      ? `.${flag} = true`
      : fail(`the $comment of the event ${event.kind} can list only ${EVENT_FLAGS.join(", ")}`),
  );
}

export function eventTable(events: Event[]): string[] {
  return events.map((event) => {
    const members = [`.kind = "${event.kind}"`, ...ownFieldsOf(event), ...flagsOf(event)];
    return `[${constantOf(event)}] = {${members.join(", ")}},`;
  });
}
