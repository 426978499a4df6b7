/** An admin's text, as text. Each of its lines takes the direction of its own script. */
export function Paragraphs({ text }: { text: string }) {
  return <p class="paragraphs">{text}</p>;
}
