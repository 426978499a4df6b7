// The second click of a double click would land on what the first brought: the next and dearer
// offer, or the button that undoes it. A phone's browser may not tell it from a first, so it is
// not sorted out, but caught by a small pane that lies over the spot for a moment.

const DOUBLE_CLICK_MS = 500;

export function catchSecondClick({ clientX, clientY, detail }: MouseEvent): void {
  const isByKeyboard = detail === 0;
  if (isByKeyboard) {
    return;
  }
  const pane = document.createElement("div");
  pane.className = "second-click";
  pane.style.translate = `${clientX}px ${clientY}px`;
  // The focus stays where it is.
  pane.onmousedown = (event) => event.preventDefault();
  document.body.append(pane);
  setTimeout(() => pane.remove(), DOUBLE_CLICK_MS);
}
