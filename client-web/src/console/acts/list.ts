// Every act on a player, in the order of their buttons.

import { DELETE, EXPORT, GRANT, RENAME, RESET_PASSWORD, SET_ROLE, TAKE } from "./account";
import type { PlayerAct } from "./act";
import { LOGIN_LINK } from "./login-link";
import { BAN, BAN_ADDRESSES, MUTE, TELL, UNBAN, UNMUTE } from "./order";
import { RESET_NAMES, UNSAY_ALL } from "./text";

export const PLAYER_ACTS: PlayerAct[] = [
  // Keeping order.
  TELL,
  MUTE,
  UNMUTE,
  BAN,
  UNBAN,
  BAN_ADDRESSES,
  UNSAY_ALL,
  RENAME,
  RESET_NAMES,
  // Coins.
  GRANT,
  TAKE,
  // The account itself.
  LOGIN_LINK,
  RESET_PASSWORD,
  SET_ROLE,
  EXPORT,
  DELETE,
];
