const POINTS = [
  "north",
  "north-east",
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
];

export function compassPoint(bearingDegrees: number): string | undefined {
  return POINTS[Math.round(bearingDegrees / 45) % POINTS.length];
}

export function Compass() {
  return (
    <svg class="compass" viewBox="-40 -52 80 92" aria-hidden="true">
      <circle r="25" fill="var(--paper)" fill-opacity="0.7" stroke="var(--ink-soft)" />
      <circle r="20" fill="none" stroke="var(--ink-soft)" stroke-dasharray="1 3" />
      <path d="M-16-16 0-6 16-16 6 0 16 16 0 6-16 16-6 0z" fill="var(--gold)" />
      {[90, 180, 270, 0].map((bearing) => (
        <g key={bearing} transform={`rotate(${bearing})`}>
          <path d="M0-34 6-6 0 0-6-6z" fill="var(--paper)" stroke="var(--ink-soft)" />
          <path d="M0-34 6-6 0 0z" fill={bearing === 0 ? "var(--tile)" : "var(--ink-soft)"} />
        </g>
      ))}
      <text y="-38">N</text>
    </svg>
  );
}

/** Such as "Old Windmill, 10 km east". */
export function placeWords(
  name: string,
  way: { distance_km: number; bearing_deg: number },
): string {
  return `${name}, ${way.distance_km} km ${compassPoint(way.bearing_deg)}`;
}
