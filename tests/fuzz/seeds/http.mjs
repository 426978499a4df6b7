// Requests to every route by every kind of player, every admin command, and websockets.

const PASSWORD = "correct horse";
const COOKIES = ["Odette", "Guest", "Rook", "nobody"];

const BODIES = {
  guest: {},
  admission: { invite: "7KQ2-MX9D-A4TF-0WCH-E6RY" },
  signup: { name: "Zoe\u0308", password: "battery staple" },
  claim: { name: "Anouk", password: "battery staple" },
  login: { name: "odette", password: PASSWORD },
  password: { current: PASSWORD, password: "battery staple" },
  logout: {},
  export: {},
  delete: { password: PASSWORD },
  recover: { name: "odette", code: "7kq2 mx9d a4tf owch e6ry", password: "battery staple" },
  "recovery-code": { password: PASSWORD },
  "read-link": { code: "7KQ2-MX9D-A4TF-0WCH-E6RY" },
  "use-link": { code: "7KQ2-MX9D-A4TF-0WCH-E6RY", password: "battery staple" },
  "end-logins": { login: "2" },
};

const PATHS = [
  "/",
  "/index.html",
  "/assets/../x.js",
  "/healthz",
  "/api/me",
  "/api/catalog",
  "/api/realm",
  "/ws",
];

const ADMIN_COMMANDS = [
  ["status"],
  ["health"],
  ["metrics"],
  ["announce", "Back at noon"],
  ["announce-restart", "5", "A new version"],
  ["unannounce"],
  ["invite", "30", "2", "Class 4b"],
  ["invites"],
  ["uninvite", "1"],
  ["settings"],
  ["set", "rules", "Be kind.\r\nNo spam."],
  ["grant", "Odette", "50"],
  ["grant", "Guest-3", "1000000000"],
  ["ban", "Piet", "Rude names"],
  ["unban", "Rook"],
  ["mute", "Piet", "2"],
  ["unmute", "Piet"],
  ["rename", "Odette", "Odile"],
  ["rename", "Odette", "PIET"],
  ["reset-password", "Guest-3"],
  ["login-link", "Guest-3", "2"],
  ...["reset-password", "ban", "export", "delete"].map((verb) => [verb, "Odette"]),
];

function request(line, cookie, headers, rest = "") {
  const all = {
    Host: "loft.example",
    Origin: "http://loft.example",
    Cookie: `theme=dark; loft_fuzz=${cookie}`,
    "X-Forwarded-For": "203.0.113.9, 10.1.2.3",
    ...headers,
  };
  const head = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  return `${line} HTTP/1.1\r\n${head.join("")}\r\n${rest}`;
}

function post(route, cookie, body = BODIES[route], headers = {}) {
  const length = { "Content-Length": "*", ...headers };
  return request(`POST /api/${route}`, cookie, length, JSON.stringify(body));
}

/** After a pause, and under a mask of zeros. */
function frame(first, text) {
  return `\f${String.fromCharCode(first, 0x80 + text.length)}\0\0\0\0${text}`;
}

function socket(cookie, client, ...frames) {
  const upgrade = {
    Connection: "Upgrade",
    Upgrade: "websocket",
    "Sec-WebSocket-Version": 13,
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
  };
  return request(`GET /ws?v=1&client=${client}`, cookie, upgrade, frames.join(""));
}

const order = (parts) => `admin:${parts.join("\0")}\0`;
const series = (...parts) => parts.join("\n====\n");
const repeated = (count, part) => series(...Array(count).fill(part));
const online = socket("Odette", "tab");
const ROUTES = Object.keys(BODIES);

const TEXTS = [
  ...ROUTES.flatMap((route) => COOKIES.map((cookie) => post(route, cookie))),
  ...ROUTES.map((route) => series(online, post(route, "Odette"))),
  ...PATHS.map((path) => request(`GET ${path}`, "Odette", { "Accept-Encoding": "br;q=0, gzip" })),
  ...ADMIN_COMMANDS.flatMap((parts) => [order(parts), series(online, order(parts))]),
  ...COOKIES.map((cookie) => `direct:${socket(cookie, "a-b_c.1")}`),
  `direct:${post("guest", "")}`,
  series(order(["set", "admission", "invite"]), post("guest", "", BODIES.admission)),
  request("GET /api/login", "Odette"),
  request("GET /api/logins", "Odette"),
  series(online, post("end-logins", "Odette", {})),
  post("login", "", { name: "Rook", password: PASSWORD, even_if_banned: true }),
  post("guest", "", {}, { "User-Agent": "Mozilla/5.0 (Android 14) Firefox/140.0" }),
  request("GET /ws", "Odette", { Connection: "Upgrade", Upgrade: "h2c" }),
  post("me", "Odette", {}),
  `${post("guest", "")}\f${request("GET /api/me", "Odette")}`,
  `${request("GET /api/me", "Odette")}${online}`,
  request("HEAD /api/me", "Guest", { "X-Forwarded-For": "2001:db8:1:2:3::4, fd00::1" }),
  request("GET /api/me", "Guest", { "X-Forwarded-For": "[2001:db8::4%eth0]:443,, 10.0.0.1:80" }),
  request("GET /api/catalog", "", { "Accept-Encoding": "*;Q=0.5", "If-None-Match": '"a", *' }),
  request("POST /api/guest", "", { "Content-Length": "*", Expect: "100-continue" }, "\f{}"),
  request("PUT /api/me", "Guest", { "Content-Length": "*" }, "{\f}"),
  post("login", "", { name: "Rook", password: PASSWORD }),
  post("guest", "", {}, { "Transfer-Encoding": "chunked" }),
  post("guest", "", {}, { "Content-Length": 1 }),
  post("guest", "", " ".repeat(16400)),
  repeated(4, post("guest", "")),
  repeated(11, post("login", "", { name: "Piet", password: "wrong" })),
  repeated(11, online),
  series(...["a", "b", "c", "d"].map((client) => socket("Piet", client))),
  series(socket("Guest", "tab"), post("claim", "Guest")),
  order(["announce", "a".repeat(20_500)]),
];

const FRAMES = [
  [frame(0x81, '{"id":1,"type":"shop.browse"}'), frame(0x89, "ping"), frame(0x8a, "pong")],
  [frame(0x01, '{"id":1,"type":'), frame(0x80, '"flock.recall"}'), frame(0x88, "\x03\xe8")],
  [frame(0x81, ""), frame(0x82, "binary")],
  ["\f\x81\xfe\x40\x01\0\0\0\0too long"],
];

export const seeds = [
  ...TEXTS,
  ...FRAMES.map((frames) => Buffer.from(socket("Odette", "tab", ...frames), "latin1")),
];

export const words = [
  ...["\r\n", "\f", "\0", "%00", "%2e", "%0d%0a", "&client=", "; loft_fuzz=", "://", ":80"],
  ...["::ffff:10.0.0.1", "::1", ", 127.0.0.1", "Guest-", "h2c", "HTTP/1.0", "OPTIONS", "CONNECT"],
  ...["Expect: 100-continue\r\n", "Connection: keep-alive\r\n", "Sec-WebSocket-Protocol: x\r\n"],
];
