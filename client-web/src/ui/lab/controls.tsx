// The scenarios and the sliders of an experiment.

import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { rules } from "../catalog";
import { measure } from "./figures";

export interface Scenario<Settings> {
  name: string;
  description: string;
  settings: Settings;
}

export interface Dial {
  label: string;
  unit: string;
  step: number;
}

interface SliderProps extends Dial {
  command: string;
  field: string;
  value: number;
  onSlide: (value: number) => void;
}

function Slider({ command, field, label, unit, step, value, onSlide }: SliderProps) {
  const id = useId();
  const range = rules().pets.ranges[command]?.[field];
  if (!range) {
    throw new Error(`The catalog has no range for ${field} of ${command}`);
  }
  const reading = measure(value, unit, String(step).split(".")[1]?.length);
  return (
    <div class="lab-slider">
      <label for={id}>{label}</label>
      <b aria-hidden>{reading}</b>
      <input
        id={id}
        type="range"
        min={range.least}
        max={range.most}
        step={step}
        value={value}
        aria-valuetext={reading}
        style={{ "--filled": (value - range.least) / (range.most - range.least) }}
        onInput={(event) => onSlide(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

interface ControlsProps<Settings> {
  command: string;
  scenarios: Scenario<Settings>[];
  /** A slider for each of these fields of the command. */
  dials: { [Field in keyof Settings]?: Dial };
  settings: Signal<Settings>;
  /** Further controls, above the sliders. */
  children?: ComponentChildren;
}

export function Controls<Settings extends object>(props: ControlsProps<Settings>) {
  const { command, scenarios, dials, settings, children } = props;
  const current = scenarios.find(
    (scenario) => JSON.stringify(scenario.settings) === JSON.stringify(settings.value),
  );
  return (
    <div class="lab-controls">
      <fieldset class="lab-scenarios" aria-label="Scenarios">
        {scenarios.map((scenario) => (
          <button
            key={scenario.name}
            type="button"
            aria-pressed={scenario === current}
            onClick={() => {
              settings.value = scenario.settings;
            }}
          >
            {scenario.name}
          </button>
        ))}
      </fieldset>
      <p class="lab-story soft small">
        {current?.description ?? "Your own experiment. Nothing that you try here touches your pet."}
      </p>
      {children}
      <div class="lab-sliders">
        {(Object.entries(dials) as [string, Dial][]).map(([field, dial]) => (
          <Slider
            key={field}
            {...dial}
            command={command}
            field={field}
            value={settings.value[field as keyof Settings] as number}
            onSlide={(value) => {
              settings.value = { ...settings.value, [field]: value };
            }}
          />
        ))}
      </div>
    </div>
  );
}
