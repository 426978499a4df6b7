// The client's layers, as rules for dependency-cruiser. Each list runs from the bottom up: a module
// may import from its own folder, from the folders before it in its list, and from the lists that
// its layer stands on. So no ring of folders can form. A new folder needs a place here.

const inside = (parent, names) => names.split(" ").map((name) => `${parent}/${name}`);

const BASE = ["state/preferences", "state", "state/street", "net"];

const SCENE = inside("scene", "core birds stage effects outdoors pets");

/** No habitat imports another. */
const HABITATS = ["rooftop/pigeon rooftop/street rooftop", "aviary", "garden"].map((folders) =>
  inside("scene/habitats", folders),
);

const KIT = [
  ...inside("ui", "text route"),
  ...inside("ui/kit", "hooks browser charts displays controls connection panels"),
];

const SHARED = [
  ...inside(
    "ui/shared",
    "birds portraits orders bird-widgets map keepers contests breeding strays rings",
  ),
  ...inside("ui/shared", "goals flock guide loft realm account market news event-cards flat"),
  ...inside("ui/shared", "chat street mix"),
];

/** No page imports another. */
const PAGES = [
  "bird",
  "contests contests/race contests/derby contests/show",
  "journal",
  "loft",
  "market",
  "orders",
  "outside",
  "pedigree",
  "pets/lab/articles pets/lab/player pets/lab pets/tabs pets",
  "shop",
  "street/links street",
  "studbook",
  "toss",
  "town",
  "trap",
  "visit",
  "welcome",
].map((folders) => inside("ui/pages", folders));

const SHELL = ["ui/pages", ...inside("ui/shell", "away news advice hud"), "ui/shell"];

/** The panels draw their portraits and sketches from the scene's description of a bird. */
const UNDER_PAGES = [...BASE, "scene/birds", ...KIT, ...SHARED];

/** No page of the console imports another. */
const CONSOLE_PAGES = [
  // One line for each, so that they are easy to add to.
  "announcements",
  "audit",
  "blocklists",
  "chat",
  "invitations",
  "overview",
  "player",
  "players",
  "reports",
  "settings",
  "streets",
].map((folders) => inside("console/pages", folders));

const CONSOLE_KIT = inside("console", "kit acts");
const UNDER_CONSOLE = [...UNDER_PAGES, ...CONSOLE_KIT];

const LAYERS = [
  { folders: ["install"], on: [] },
  { folders: BASE, on: [] },
  { folders: ["sound/voices", "sound"], on: BASE },
  { folders: SCENE, on: BASE },
  ...HABITATS.map((folders) => ({ folders, on: [...BASE, ...SCENE] })),
  { folders: ["scene"], on: [...BASE, ...SCENE, ...HABITATS.flat()] },
  { folders: KIT, on: BASE },
  { folders: SHARED, on: [...BASE, "scene/birds", ...KIT] },
  ...PAGES.map((folders) => ({ folders, on: UNDER_PAGES })),
  { folders: SHELL, on: [...UNDER_PAGES, ...PAGES.flat()] },
  { folders: ["replay"], on: UNDER_PAGES },
  { folders: CONSOLE_KIT, on: UNDER_PAGES },
  ...CONSOLE_PAGES.map((folders) => ({ folders, on: UNDER_CONSOLE })),
  { folders: ["console/pages", "console"], on: [...UNDER_CONSOLE, ...CONSOLE_PAGES.flat()] },
];

const filesOf = (folders) => `^client-web/src/(${folders.join("|")})/[^/]+$`;
const IN_ANY_FOLDER = "^client-web/src/.+/";

const layerRules = LAYERS.flatMap(({ folders, on }) =>
  folders.map((folder, index) => ({
    name: "layers",
    comment: `${folder} may import only from the folders below it in client-web/layers.mjs.`,
    from: { path: filesOf([folder]) },
    to: { path: IN_ANY_FOLDER, pathNot: filesOf([...on, ...folders.slice(0, index + 1)]) },
  })),
);

const unlistedFolder = {
  name: "unlisted-folder",
  comment: "Give the new folder a place in client-web/layers.mjs.",
  from: {},
  to: { path: IN_ANY_FOLDER, pathNot: filesOf(LAYERS.flatMap(({ folders }) => folders)) },
};

const ringOfFiles = {
  name: "ring-of-files",
  comment: "Move what both files need into a third.",
  from: {},
  to: { circular: true },
};

export default {
  forbidden: [...layerRules, unlistedFolder, ringOfFiles].map((rule) => ({
    ...rule,
    severity: "error",
  })),
  options: { includeOnly: "^client-web/src/", tsPreCompilationDeps: true },
};
