/** A ^ or a _, and then a number, a word, or anything in braces. */
const SCRIPT = /([\^_](?:\{[^}]*\}|\d+(?:\.\d+)?|[a-z]+))/;

function piece(text: string) {
  const script = text.slice(1).replace(/[{}]/g, "");
  if (text.startsWith("^")) {
    return <sup>{script}</sup>;
  }
  return text.startsWith("_") ? <sub>{script}</sub> : text;
}

/** Sets the superscripts and subscripts of a text such as "M^0.75" or "T_lc". */
export function Notation({ text }: { text: string }) {
  return <>{text.split(SCRIPT).map(piece)}</>;
}
