/** Hands each message to whoever listens. A listener that throws stops neither the rest nor the sender. */
export class Channel<Message> {
  private readonly target = new EventTarget();

  /** Returns the way to stop. */
  listen(listener: (message: Message) => unknown): () => void {
    const hear = (event: Event) => listener((event as CustomEvent<[Message]>).detail[0]);
    this.target.addEventListener("message", hear);
    return () => this.target.removeEventListener("message", hear);
  }

  tell(message: Message): void {
    // In a list, since an event turns a detail of undefined into null.
    this.target.dispatchEvent(new CustomEvent("message", { detail: [message] }));
  }
}
