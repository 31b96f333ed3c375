/** What has happened, waiting for the game to take it. */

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
  /** A pad, a finger or a mouse button. For a key, 1 is a shortcut and 2 one with Shift. */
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

  /** Has the game take what is waiting. It does nothing until there is a game. */
  flush = (): void => undefined;

  /** For the next frame. Of a run of movements only the last matters. */
  add(event: GameEvent): void {
    const last = this.waiting.at(-1);
    const moves = event.name === "pointer" || event.name === "finger move";
    if (moves && last?.name === event.name && last.which === event.which) {
      this.waiting.pop();
    }
    this.waiting.push(event);
  }

  /** At once, while the browser still lets the page do what needs a key press or a tap. */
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
