// How a flat pet shows what it is doing.

import type { ShownPet } from "../../../state/pets";

export const INK = "#2b201c";

interface ExpressionProps {
  pet?: ShownPet;
  x: number;
  y: number;
}

export function Eye({ pet, x, y }: ExpressionProps) {
  const doing = pet?.task.doing;
  if (doing === "sleeping" || doing === "resting" || doing === "cuddling") {
    const lid = `M${x - 4} ${y}q4 ${doing === "cuddling" ? -5 : 5} 8 0`;
    return <path d={lid} fill="none" stroke={INK} stroke-width="2" />;
  }
  return (
    <>
      <circle cx={x} cy={y} r="4" fill={INK} />
      <circle cx={x + 1.3} cy={y - 1.3} r="1.3" fill="#fff" />
    </>
  );
}

/** Floats over a pet that sleeps, or has its keeper's company. */
export function Feeling({ pet, x, y }: ExpressionProps) {
  return (
    <g transform={`translate(${x} ${y})`}>
      {pet?.task.doing === "sleeping" && (
        <path d="M0 0h8l-8 9h8M13-17h12l-12 13h12" fill="none" stroke="#4a5f8c" stroke-width="3" />
      )}
      {pet?.task.with_keeper && <path d="M12 8C-8-6 4-19 12-9c8-10 20 3 0 17z" fill="#e0607e" />}
    </g>
  );
}
