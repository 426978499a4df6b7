// The one command that the references have.

import { saveName } from "./store.mjs";

const NAME_LENGTH_MAX = 24;
const graphemes = new Intl.Segmenter();

function cleanName(typed) {
  if (typeof typed !== "string" || /\p{Cc}/u.test(typed)) return "";
  const name = typed.normalize("NFC").trim();
  const fits =
    name.length <= NAME_LENGTH_MAX || [...graphemes.segment(name)].length <= NAME_LENGTH_MAX;
  return fits ? name : "";
}

// `bird` is the one that the command names, if the player has it. Returns the code of a refusal, or
// else renames the bird once that is on disk, and calls `done`.
export function rename(session, command, bird, done) {
  if (!Number.isSafeInteger(command.id) || typeof command.bird !== "string") return "malformed";
  if (command.id <= session.lastId) return "repeated";
  if (!bird?.ring) return "no_such_bird";
  const name = cleanName(command.name);
  if (!name) return "bad_name";

  saveName(session, command.id, command.bird, name, () => {
    bird.name = name;
    done();
  });
  return undefined;
}
