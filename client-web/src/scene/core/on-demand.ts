// Something that a habitat can do without, such as a decoration, and fetches when it is first needed.

const RETRY_SECONDS = 20;

export class OnDemand<Thing> {
  private thing: Thing | undefined;
  private nextFetch = 0;

  constructor(private readonly load: () => Promise<Thing>) {}

  /** Undefined until it has come. Takes the habitat's time. */
  get(time: number): Thing | undefined {
    if (time >= this.nextFetch) {
      void this.fetch(time);
    }
    return this.thing;
  }

  private async fetch(time: number): Promise<void> {
    this.nextFetch = Number.POSITIVE_INFINITY;
    try {
      this.thing = await this.load();
    } catch (error) {
      console.warn("A part of the scene did not load", error);
      this.nextFetch = time + RETRY_SECONDS;
    }
  }
}
