import "./line-chart.css";

// Each seat has its own shape and dashes, so the lines can be told apart without their colours.
const SHAPES = [
  "M-4.5 0a4.5 4.5 0 109 0 4.5 4.5 0 10-9 0",
  "M-4-4h8v8h-8z",
  "M0-5.5L5.5 4h-11z",
  "M0-5.5L5.5 0 0 5.5-5.5 0z",
  "M0 5.5L5.5-4h-11z",
  "M-2-5h4v3h3v4H2v3h-4V2h-3v-4h3z",
  "M-5-5h10L0 0l5 5H-5l5-5z",
  "M0-6l1.8 4.2L6 0 1.8 1.8 0 6l-1.8-4.2L-6 0l4.2-1.8z",
];
const DASHES = ["none", "7 4", "2 3", "10 3 2 3", "4 4", "14 4", "2 6", "8 3 2 3 2 3"];
const MOST_MARKED = 16;
const MOST_GRIDLINES = 6;
const TICK_STEPS = [1, 2, 5];

/** A value as it started, which was `after` so many steps, and at each step from then on. */
export interface Line {
  after: number;
  values: number[];
}

interface Props {
  /** Left out where a heading already says it. */
  title?: string;
  /** What the chart shows, for those who cannot see it. */
  summary: string;
  lines: Line[];
  /** A name for steps that are numbered from an unmarked start, or words for the first and last. */
  axis: string | [string, string];
  bottom?: number;
  top: number;
  /** Pixels between lines that would otherwise lie on each other. */
  apart?: number;
  /** The seat whose line stands out. */
  picked?: number | null;
}

export function LineChart(props: Props) {
  const { title, summary, lines, axis, bottom = 0, top, apart = 0, picked = null } = props;
  const isNumbered = typeof axis === "string";
  const steps = Math.max(...lines.map(({ after, values }) => after + values.length - 1), 1);
  const x = (step: number) => `${(100 * step) / steps}%`;
  const y = (value: number) => `${100 - (100 * (value - bottom)) / (top - bottom)}%`;
  const gridlines = ticks(top - bottom, MOST_GRIDLINES).map((value) => bottom + value);
  // Marks tell lines apart. On a lone line, some of them would look like its only points.
  const isBare = lines.length === 1 && steps > MOST_MARKED;
  const markEvery = isBare ? steps + 1 : Math.ceil(steps / MOST_MARKED);
  const label = (step: number, words: string | number, anchor: "start" | "middle" | "end") => (
    <text key={step} x={x(step)} y="100%" dy="2em" text-anchor={anchor}>
      {words}
    </text>
  );
  return (
    <figure class="chart">
      {title && <figcaption class="caption">{title}</figcaption>}
      <svg role="img" aria-label={summary}>
        {gridlines.map((value) => (
          <g key={value}>
            <line class="chart-gridline" x2="100%" y1={y(value)} y2={y(value)} />
            <text x={-10} y={y(value)} dy="0.35em" text-anchor="end">
              {value}
            </text>
          </g>
        ))}
        {isNumbered
          ? ticks(steps, 8).map((step) => label(step, step || axis, "middle"))
          : [label(0, axis[0], "start"), label(steps, axis[1], "end")]}
        {lines.map(({ after, values }, seat) => (
          <g
            key={seat}
            class="chart-line"
            data-faint={picked !== null && picked !== seat}
            data-seat={seat}
            transform={`translate(0 ${(seat - (lines.length - 1) / 2) * apart})`}
          >
            {values.slice(1).map((value, from) => (
              <line
                key={from}
                x1={x(after + from)}
                y1={y(values[from] ?? 0)}
                x2={x(after + from + 1)}
                y2={y(value)}
                stroke-dasharray={DASHES[seat]}
              />
            ))}
            {values.map(
              (value, step) =>
                (step > 0 || !isNumbered) &&
                (values.length - 1 - step) % markEvery === 0 && (
                  <svg key={step} x={x(after + step)} y={y(value)} aria-hidden="true">
                    <path d={SHAPES[seat]} />
                  </svg>
                ),
            )}
          </g>
        ))}
      </svg>
    </figure>
  );
}

/** A piece of a seat's line, for the legend. */
export function Swatch({ seat }: { seat: number }) {
  return (
    <svg class="chart-line swatch" data-seat={seat} viewBox="-20 -7 40 14" aria-hidden="true">
      <line x1={-20} x2={20} stroke-dasharray={DASHES[seat]} />
      <path d={SHAPES[seat]} />
    </svg>
  );
}

/** Round numbers from 0 up to `top`, with at most `most` gaps between them. */
function ticks(top: number, most: number): number[] {
  const step = tickStep(top, most);
  return Array.from({ length: Math.floor(top / step) + 1 }, (_, index) => index * step);
}

function tickStep(top: number, most: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(top / most)));
  return power * (TICK_STEPS.find((step) => step * power * most >= top) ?? 10);
}

/** A `top` for values that have none of their own. */
export function gridlineAbove(value: number): number {
  const step = tickStep(value, MOST_GRIDLINES);
  return Math.ceil(value / step) * step;
}
