/** The queue of browser events that the game has yet to read. */

/** The names are those of src/platform/web/devices.c. */
type EventName =
  | "key"
  | "pad button"
  | "axis"
  | "pad found"
  | "pad lost"
  | "pointer"
  | "click"
  | "wheel"
  | "finger"
  | "finger move"
  | "finger lost"
  | "touch screen"
  | "text"
  | "answer"
  | "drop"
  | "paste"
  | "link"
  | "news"
  | "warning"
  | "stored"
  | "back"
  | "windowed"
  | "focus lost"
  | "exposed";

export interface GameEvent {
  name: EventName;
  /** The pad, finger or mouse button. For a key: 1 for a shortcut, 2 for a shortcut with Shift. */
  which?: number;
  /** 1 for down and 0 for up, or an amount. */
  value?: number;
  /** CSS pixels. For an axis, x is its number. */
  x?: number;
  y?: number;
  text?: string;
  /** A pad's style, a link's kind, or a shortcut's letter. */
  detail?: string;
}

export class Events {
  private readonly waiting: GameEvent[] = [];

  /** Makes the game read the queued events. Does nothing until the game has loaded. */
  flush = (): void => undefined;

  /** Queues an event for the next frame. Consecutive moves of one pointer keep only the last. */
  add(event: GameEvent): void {
    const last = this.waiting.at(-1);
    const moves = event.name === "pointer" || event.name === "finger move";
    if (moves && last?.name === event.name && last.which === event.which) {
      this.waiting.pop();
    }
    this.waiting.push(event);
  }

  /** Delivers an event at once, so that the game can call APIs that need a user gesture. */
  send(event: GameEvent): void {
    this.add(event);
    this.flush();
  }

  warn(text: string): void {
    this.add({ name: "warning", text });
  }

  next(): GameEvent | undefined {
    return this.waiting.shift();
  }
}
