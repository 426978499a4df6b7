// A line chart with its legend. Its points can be read off with a pointer, or with the arrow keys.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import uPlot from "uplot";
import { DASH, type Plot, plotData, plotOptions, SHAPES } from "./plot";

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
};

function Legend({ plot: { lines, marks = [], zones } }: { plot: Plot }) {
  const shapes = marks.filter((mark, i) => mark.label !== marks[i - 1]?.label);
  return (
    <ul class="chart-legend">
      {lines.map(({ label, colour, dashed }) => (
        <li key={label}>
          <svg viewBox="0 -8 18 16" aria-hidden="true">
            <path
              d="M0 0H18"
              stroke={`var(--${colour})`}
              stroke-width={dashed ? 2 : 3}
              stroke-dasharray={dashed ? DASH.join() : undefined}
            />
          </svg>
          {label}
        </li>
      ))}
      {shapes.map(({ label, shape }) => (
        <li key={shape}>
          <svg viewBox="-9 -8 18 16" aria-hidden="true">
            <path d={SHAPES[shape].path} fill={`var(--${SHAPES[shape].colour})`} />
          </svg>
          {label}
        </li>
      ))}
      {zones && (
        <li>
          <span class="chart-zone" />
          {zones.label}
        </li>
      )}
    </ul>
  );
}

function readout({ x, y, lines }: Plot, index: number): string {
  const readings = lines.map(({ label, values }) => `${label} ${y.reading(values[index] ?? 0)}`);
  return [x.reading(x.values[index] ?? 0), ...readings].join(" · ");
}

export function Chart({ label, plot }: { label: string; plot: Plot }) {
  const frame = useRef<HTMLDivElement>(null);
  const chart = useRef<uPlot>();
  const latest = useRef(plot);
  latest.current = plot;
  const [pointed, setPointed] = useState<number>();
  const last = plot.x.values.length - 1;
  const index = Math.min(pointed ?? 0, last);

  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    const options = plotOptions(() => latest.current, setPointed);
    const drawn = new uPlot(options, plotData(latest.current), element);
    const observer = new ResizeObserver(() => {
      if (element.clientWidth > 0) {
        drawn.setSize({ width: element.clientWidth, height: element.clientHeight });
      }
    });
    observer.observe(element);
    chart.current = drawn;
    return () => {
      observer.disconnect();
      drawn.destroy();
    };
  }, []);
  useLayoutEffect(() => chart.current?.setData(plotData(plot)), [plot]);

  function walk(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (step) {
      event.preventDefault();
      const x = plot.x.values[Math.min(Math.max(index + step, 0), last)] ?? 0;
      chart.current?.setCursor({ left: chart.current.valToPos(x, "x"), top: 0 });
    }
  }

  return (
    <div class="chart">
      <div
        ref={frame}
        class="chart-plot"
        role="slider"
        tabIndex={0}
        aria-label={`Chart of ${label}`}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={index}
        aria-valuetext={readout(plot, index)}
        onKeyDown={walk}
        onBlur={() => chart.current?.setCursor({ left: -10, top: -10 })}
      />
      {pointed !== undefined && <p class="chart-readout">{readout(plot, index)}</p>}
      <Legend plot={plot} />
    </div>
  );
}
