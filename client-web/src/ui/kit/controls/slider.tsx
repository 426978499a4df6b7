import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Range } from "../../../protocol.gen";

interface SliderProps {
  label: string;
  range: Range;
  step: number;
  value: number;
  /** The value in words, with its unit. */
  reading: string;
  onSlide: (value: number) => void;
}

/** A finger that has gone this far sideways is dragging the slider. */
const DRAG_PIXELS = 6;

/**
 * A browser moves a slider as soon as a finger lands on it, even one that goes on to scroll. These
 * handlers hold the new value back until the finger drags or lifts. A scroll cancels the pointer.
 */
function useSliding(
  value: number,
  onSlide: (value: number) => void,
): JSX.DOMAttributes<HTMLInputElement> {
  const finger = useRef<{ x: number; y: number; heldBack?: number }>();

  function letThrough(): void {
    const heldBack = finger.current?.heldBack;
    finger.current = undefined;
    if (heldBack !== undefined) {
      onSlide(heldBack);
    }
  }

  return {
    onPointerDown({ pointerType, clientX, clientY }) {
      finger.current = pointerType === "touch" ? { x: clientX, y: clientY } : undefined;
    },
    onPointerMove({ clientX, clientY }) {
      const { x = clientX, y = clientY } = finger.current ?? {};
      if (Math.abs(clientX - x) > Math.max(DRAG_PIXELS, Math.abs(clientY - y))) {
        letThrough();
      }
    },
    onPointerUp: letThrough,
    onPointerCancel() {
      finger.current = undefined;
    },
    onInput({ currentTarget: input }) {
      if (finger.current) {
        finger.current.heldBack = input.valueAsNumber;
        input.valueAsNumber = value;
      } else {
        onSlide(input.valueAsNumber);
      }
    },
  };
}

export function Slider({ label, range, step, value, reading, onSlide }: SliderProps) {
  const id = useId();
  const sliding = useSliding(value, onSlide);
  return (
    <div class="slider">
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
        {...sliding}
      />
    </div>
  );
}
