// A line chart with its legend. Its points can be read off with a pointer, or with the arrow keys.

import { effect, type ReadonlySignal } from "@preact/signals";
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

/** A line across a chart, at a value of x that moves. */
export interface Playhead {
  position: ReadonlySignal<number>;
  /** With this, a click, a drag or the keys on the chart move it. */
  seek?: (x: number) => void;
}

/** Moves with no drawing of the chart. Returns the way to take it off. */
function showPlayhead({ over }: uPlot, { x }: Plot, { position }: Playhead): () => void {
  const [from = 0, to = 0] = [x.values[0], x.to ?? x.values.at(-1)];
  const line = over.appendChild(document.createElement("div"));
  line.className = "chart-playhead";
  const stop = effect(() => {
    const share = (position.value - from) / (to - from);
    line.hidden = share < 0 || share > 1;
    line.style.left = `${100 * share}%`;
  });
  return () => {
    stop();
    line.remove();
  };
}

interface ChartProps {
  label: string;
  plot: Plot;
  playhead?: Playhead;
}

export function Chart({ label, plot, playhead }: ChartProps) {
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
  useLayoutEffect(
    () => playhead && chart.current && showPlayhead(chart.current, plot, playhead),
    [plot, playhead],
  );

  function seekTo({ clientX }: MouseEvent): void {
    const drawn = chart.current as uPlot;
    playhead?.seek?.(drawn.posToVal(clientX - drawn.over.getBoundingClientRect().left, "x"));
  }

  /** A finger that moves up or down is scrolling. */
  function drag(event: PointerEvent): void {
    if (event.buttons === 1 && Math.abs(event.movementX) > Math.abs(event.movementY)) {
      seekTo(event);
    }
  }

  function walk(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (step) {
      event.preventDefault();
      const from = playhead?.seek && chart.current?.valToIdx(playhead.position.peek());
      const x = plot.x.values[Math.min(Math.max((from ?? index) + step, 0), last)] ?? 0;
      chart.current?.setCursor({ left: chart.current.valToPos(x, "x"), top: 0 });
      playhead?.seek?.(x);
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
        onClick={seekTo}
        onPointerMove={drag}
        onBlur={() => chart.current?.setCursor({ left: -10, top: -10 })}
      />
      {pointed !== undefined && <p class="chart-readout">{readout(plot, index)}</p>}
      <Legend plot={plot} />
    </div>
  );
}
