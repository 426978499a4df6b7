// Stands in for a screen reader: hears what is added to a live region that Chromium exposes.

/** Runs in the page. A region that comes with its text is silent, unless it is an alert. */
function listen() {
  const LIVE = "[aria-live=polite], [role=status], [role=log], [role=alert]";
  window.spoken = [];

  function isExposed(element) {
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    const isInert = dialog && !dialog.contains(element);
    return !isInert && element.checkVisibility() && !element.closest("[aria-hidden=true]");
  }

  function hear(changes) {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    const rewritten = changes.filter(({ type }) => type === "characterData");
    for (const node of new Set([...added, ...rewritten.map(({ target }) => target)])) {
      const element = node instanceof Element ? node : node.parentElement;
      const region = element?.closest(LIVE);
      const isNew = added.some((other) => other !== node && other.contains(node));
      const speaks = region && (region === node ? region.role === "alert" : !isNew);
      if (speaks && isExposed(element) && node.textContent) {
        window.spoken.push(node.textContent);
      }
    }
  }

  new MutationObserver(hear).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}

/** From the next page on. Returns the way to ask what has been said that matches a pattern. */
export async function listenTo(page) {
  await page.addInitScript(listen);
  return async (pattern) =>
    (await page.evaluate(() => window.spoken)).filter((words) => pattern.test(words));
}

/** The texts that are in a live region, by Chromium's own accessibility tree. */
export async function liveTexts(page) {
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  await session.detach();
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const isLive = (node) =>
    node !== undefined &&
    (node.properties?.some(({ name, value }) => name === "live" && value.value !== "off") ||
      isLive(byId.get(node.parentId)));
  return nodes
    .filter((node) => !node.ignored && node.role.value === "StaticText" && isLive(node))
    .map(({ name }) => name.value);
}
