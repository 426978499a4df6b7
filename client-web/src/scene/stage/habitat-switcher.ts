// Changes the habitat on the stage. Each is made once, at its first visit, and parked between visits.

import type { Habitat } from "./habitat";
import type { Stage } from "./stage";

export type HabitatMaker = () => Promise<Habitat>;

export class HabitatSwitcher {
  private readonly made = new Map<HabitatMaker, Promise<Habitat>>();
  private wanted: HabitatMaker | undefined;

  constructor(private readonly stage: Stage) {}

  /** If the habitat cannot be fetched, the stage stays empty, and the next visit tries again. */
  async cutTo(maker: HabitatMaker): Promise<void> {
    this.wanted = maker;
    const making = this.made.get(maker) ?? maker();
    this.made.set(maker, making);
    try {
      const [habitat] = await Promise.all([making, this.stage.clear()]);
      if (maker === this.wanted) {
        this.stage.show(habitat);
      }
    } catch (error) {
      this.made.delete(maker);
      console.warn("Playing without this place's scene.", error);
    }
  }
}
