// Every act on a player, in the order of their buttons.

import { DELETE, EXPORT, GRANT, RENAME, RESET_PASSWORD, SET_ROLE } from "./account";
import type { PlayerAct } from "./act";
import { LOGIN_LINK } from "./login-link";
import { BAN, MUTE, UNBAN, UNMUTE } from "./order";

export const PLAYER_ACTS: PlayerAct[] = [
  // Keeping order.
  MUTE,
  UNMUTE,
  BAN,
  UNBAN,
  RENAME,
  // Coins.
  GRANT,
  // The account itself.
  LOGIN_LINK,
  RESET_PASSWORD,
  SET_ROLE,
  EXPORT,
  DELETE,
];
