// What a chart shows, and how uPlot is told to draw it.

import uPlot from "uplot";

/** A custom property of the palette, without its dashes. */
type Colour = "tile" | "sky" | "leaf" | "ink" | "ink-soft" | "line" | "paper-deep";

interface Line {
  label: string;
  values: number[];
  colour: Colour;
  dashed?: boolean;
}

export interface Mark {
  label: string;
  x: number;
  y: number;
  shape: keyof typeof SHAPES;
}

interface Axis {
  title: string;
  /** A value in full, as the readout gives it. */
  reading(value: number): string;
  tick?(value: number): string;
  /** The distances between ticks to choose from. */
  steps?: number[];
}

export interface Plot {
  /** Without `to`, it ends at its last value. */
  x: Axis & { values: number[]; to?: number };
  y: Axis & { from: number; to: number };
  lines: Line[];
  marks?: Mark[];
  /** Shaded stretches of x. */
  zones?: { label: string; spans: [from: number, to: number][] };
}

/** SVG paths about the origin, for the plot and for its legend. */
export const SHAPES = {
  dot: { path: "M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0", colour: "tile" },
  triangle: { path: "M-8-7H8L0 6Z", colour: "sky" },
  diamond: { path: "M0-7L6 0L0 7L-6 0Z", colour: "ink" },
} as const;

export const DASH = [6, 5];
const FONT = "700 12px Nunito, sans-serif";

function paint(colour: Colour): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${colour}`);
}

function drawZones(chart: uPlot, { zones }: Plot): void {
  const { ctx, bbox } = chart;
  const within = (x: number) =>
    Math.min(Math.max(chart.valToPos(x, "x", true), bbox.left), bbox.left + bbox.width);
  ctx.save();
  ctx.fillStyle = paint("paper-deep");
  for (const [from, to] of zones?.spans ?? []) {
    ctx.fillRect(within(from), bbox.top, within(to) - within(from), bbox.height);
  }
  ctx.restore();
}

function drawMarks(chart: uPlot, { marks = [] }: Plot): void {
  const { ctx } = chart;
  for (const { x, y, shape } of marks) {
    const path = new Path2D(SHAPES[shape].path);
    ctx.save();
    ctx.translate(chart.valToPos(x, "x", true), chart.valToPos(y, "y", true));
    ctx.scale(uPlot.pxRatio, uPlot.pxRatio);
    ctx.setLineDash([]);
    ctx.lineWidth = 3;
    ctx.strokeStyle = "white";
    ctx.fillStyle = paint(SHAPES[shape].colour);
    ctx.stroke(path);
    ctx.fill(path);
    ctx.restore();
  }
}

function axisOptions({ title, tick, steps }: Axis): uPlot.Axis {
  return {
    label: title,
    labelFont: FONT,
    labelSize: 17,
    font: FONT,
    stroke: paint("ink-soft"),
    grid: { stroke: `${paint("line")}90`, width: 1 },
    ticks: { show: false },
    ...(steps && { incrs: steps }),
    values: (_, ticks) => ticks.map(tick ?? ((value) => String(value).replace("-", "−"))),
  };
}

export function plotData({ x, lines }: Plot): uPlot.AlignedData {
  return [x.values, ...lines.map((line) => line.values)];
}

/** The axes and the lines' looks are those of now. All else is read from `latest` at each drawing. */
export function plotOptions(latest: () => Plot, onPoint: (index?: number) => void): uPlot.Options {
  const { x, y, lines } = latest();
  return {
    width: 300,
    height: 150,
    padding: [10, 16, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false } },
    scales: {
      x: { time: false, range: (_, first, last) => [first, latest().x.to ?? last] },
      y: { range: () => [latest().y.from, latest().y.to] },
    },
    axes: [
      { ...axisOptions(x), size: 22, space: 48 },
      { ...axisOptions(y), size: 38, space: 30 },
    ],
    series: [
      {},
      ...lines.map(({ colour, dashed }) => ({
        stroke: paint(colour),
        width: dashed ? 1.75 : 2.5,
        dash: dashed ? DASH.map((length) => length * uPlot.pxRatio) : [],
        points: { show: false },
        pxAlign: false,
      })),
    ],
    hooks: {
      drawClear: [(chart) => drawZones(chart, latest())],
      draw: [(chart) => drawMarks(chart, latest())],
      setCursor: [(chart) => onPoint(chart.cursor.idx ?? undefined)],
    },
  };
}
