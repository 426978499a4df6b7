// How the flat pictures put things in their places.

import type { ComponentChildren, JSX } from "preact";

interface AtProps {
  x: number;
  y: number;
  scale?: number;
  children: ComponentChildren;
}

export function At({ x, y, scale = 1, children }: AtProps) {
  return <g transform={`translate(${x} ${y}) scale(${scale})`}>{children}</g>;
}

/** Named as in the catalog, which a test holds the pictures to. */
export function Thing({ name, children }: { name: string; children: ComponentChildren }) {
  return <g data-thing={name}>{children}</g>;
}

interface ThingsProps<Name extends string> {
  drawings: Partial<Record<Name, JSX.Element>>;
  shown?: Name[];
}

/** Those of the drawings that are shown, with the first of the table at the back. */
export function Things<Name extends string>({ drawings, shown = [] }: ThingsProps<Name>) {
  const names = (Object.keys(drawings) as Name[]).filter((name) => shown.includes(name));
  return (
    <>
      {names.map((name) => (
        <Thing key={name} name={name}>
          {drawings[name]}
        </Thing>
      ))}
    </>
  );
}
