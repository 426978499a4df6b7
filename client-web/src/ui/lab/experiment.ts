import type { Query } from "../../net/requests";
import { useLatestAnswer } from "../kit/query";

/** At most 20 askings a second, of the 30 commands that a player may send. */
const PAUSE_MS = 50;

/** Follows a slider as quickly as the server allows. A change in the loft does not run it again. */
export function useExperiment<Q extends Query>(query: Q) {
  return { asked: query, ...useLatestAnswer(query, PAUSE_MS) };
}
