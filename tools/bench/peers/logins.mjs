import { createHash } from "node:crypto";

// What the file keeps of a cookie.
export const hashOfCookie = (cookie) => createHash("sha256").update(cookie).digest();
