import { useComputed } from "@preact/signals";
import type { LabDay, LabSettings, Species } from "../../../../protocol.gen";
import { game } from "../../../../state/game";
import { Chart } from "../../../kit/charts/chart";
import type { Mark, Plot } from "../../../kit/charts/plot";
import { rules } from "../../../text/catalog";
import { measure } from "../../../text/measure";
import type { Playback } from "./player/playback";
import { Card } from "./results";

type Curve = LabDay["metabolism"];

/** The curve has a point at each degree, and is straight between them. Off its ends it has no rate. */
function rateAt({ temperature_c, kj_day }: Curve, celsius: number): number | undefined {
  const position = celsius - (temperature_c[0] ?? 0);
  const below = kj_day[Math.floor(position)];
  const above = kj_day[Math.ceil(position)];
  if (below === undefined || above === undefined) {
    return undefined;
  }
  return below + (above - below) * (position % 1);
}

function markAt(curve: Curve, shape: Mark["shape"], name: string, celsius: number): Mark[] {
  const rate = rateAt(curve, celsius);
  const label = `${name} ${measure(celsius, "°C")}`;
  return rate === undefined ? [] : [{ label, shape, x: celsius, y: rate }];
}

interface MetabolismProps {
  species: Species;
  settings: LabSettings;
  metabolism: Curve;
  playback: Playback;
}

export function Metabolism({ species, settings, metabolism, playback }: MetabolismProps) {
  const position = useComputed(() => playback.standIn.value?.pet.temperature_c ?? 0);
  const { temperature_c, night_drop_c } = settings;
  const pet = game.value?.[species];
  const critical = rules().pets[species].lower_critical_c;
  const plot: Plot = {
    x: {
      title: "Temperature, °C",
      values: metabolism.temperature_c,
      reading: (celsius) => measure(celsius, "°C"),
    },
    y: {
      title: "kJ a day",
      from: 0,
      to: Math.ceil(Math.max(...metabolism.kj_day) / 400) * 400,
      reading: (kj) => measure(kj, "kJ a day"),
    },
    lines: [{ label: "Rate", values: metabolism.kj_day, colour: "tile" }],
    marks: [
      ...markAt(metabolism, "triangle", "Night", temperature_c - night_drop_c),
      ...markAt(metabolism, "dot", "Afternoon", temperature_c),
      ...(pet ? markAt(metabolism, "diamond", `Your ${species} now,`, pet.temperature_c) : []),
    ],
    zones: { label: "Thermoneutral", spans: [[critical, 100]] },
  };
  const [coldest = 0, aDegreeWarmer = 0] = metabolism.kj_day;
  const caption =
    `At ${measure(temperature_c, "°C")} it burns ${measure(metabolism.current_kj_day, "kJ", 1)} ` +
    `a day before it does anything. Warmth is free from ${measure(critical, "°C")} up; under that, ` +
    `each degree adds ${measure(coldest - aDegreeWarmer, "kJ", 1)} a day.`;
  return (
    <Card title="Metabolic rate" caption={caption}>
      <Chart label="metabolic rate against temperature" plot={plot} playhead={{ position }} />
    </Card>
  );
}
