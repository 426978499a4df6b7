import { useReducer } from "preact/hooks";

/** Whether something, such as a dialog, is open, and the way to flip that. It begins closed. */
export function useToggle(): [boolean, () => void] {
  return useReducer<boolean, void>((isOn) => !isOn, false);
}
