import { Award, Bird, Trophy } from "lucide-preact";
import type { PublicLoft } from "../../protocol.gen";

type Tally = Pick<
  PublicLoft["loft"],
  "race_wins" | `${"first" | "second" | "third"}_rosettes` | "strays_caught"
>;

export function Honours({ loft }: { loft: Tally }) {
  const { race_wins, first_rosettes, second_rosettes, third_rosettes, strays_caught } = loft;
  const honours = [
    { label: "Race wins", Icon: Trophy, count: race_wins },
    { label: "Rosettes", Icon: Award, count: first_rosettes + second_rosettes + third_rosettes },
    { label: "Strays caught", Icon: Bird, count: strays_caught },
  ];
  return (
    <ul class="loft-honours" aria-label="Honours">
      {honours.map(({ label, Icon, count }) => (
        <li key={label} class={`tile ${count > 0 ? "tone-warn" : ""}`}>
          <b>
            <Icon aria-hidden /> {count}
          </b>
          {label}
        </li>
      ))}
    </ul>
  );
}
