/** Keyboard input. Keys are identified by physical position, as on the desktop. */
import { isAsking } from "./dialogs";
import type { Events } from "./events";

/** The game's key names that differ from KeyboardEvent.code with its prefix removed. */
const RENAMED: Partial<Record<string, string>> = {
  Escape: "Esc",
  Equal: "Equals",
  BracketLeft: "LeftBracket",
  BracketRight: "RightBracket",
  Quote: "Apostrophe",
  Backquote: "Grave",
  IntlBackslash: "Key100",
  NumpadMultiply: "KeypadTimes",
  NumpadSubtract: "KeypadMinus",
  NumpadAdd: "KeypadPlus",
  NumpadDecimal: "KeypadPeriod",
  ShiftLeft: "LeftShift",
  ShiftRight: "RightShift",
  ControlLeft: "LeftCtrl",
  ControlRight: "RightCtrl",
  AltLeft: "LeftAlt",
  AltRight: "RightAlt",
};

/** Function keys are all left to the browser, which uses most of them. */
const FUNCTION_KEY = /^F\d+$/;
/** Undo and redo. Every other shortcut is left to the browser. */
const OWN_SHORTCUTS = ["z", "y"];
const MODIFIER = /^(Shift|Control|Alt)/;

interface WithLayout {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

function nameOf(code: string): string {
  return RENAMED[code] ?? code.replace(/^(Key|Digit|Arrow)/, "").replace(/^Numpad/, "Keypad");
}

/** The key's letter in the user's layout, or by physical position if that is not a Latin letter. */
function letterOf(event: KeyboardEvent): string {
  return (/^[a-z]$/i.exec(event.key)?.[0] ?? /^Key(.)$/.exec(event.code)?.[1] ?? "").toLowerCase();
}

export class Keyboard {
  wantsText = false;
  private readonly held = new Set<string>();
  private readonly labels = new Map<string, string>();

  constructor(private readonly events: Events) {
    addEventListener("keydown", (event) => {
      this.press(event);
    });
    addEventListener("keyup", (event) => {
      // macOS reports no release of a key that was let go under Command.
      for (const name of event.key === "Meta" ? this.held : [nameOf(event.code)]) {
        this.held.delete(name);
        events.send({ name: "key", text: name, value: 0 });
      }
    });
    void this.readLayout();
  }

  /** A key's label in the user's layout. Empty for a key that is left to the browser. */
  label(name: string): string | undefined {
    return FUNCTION_KEY.test(name) ? "" : this.labels.get(name);
  }

  private press(event: KeyboardEvent): void {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isModifier = MODIFIER.test(event.code);
    const letter = isShortcut ? letterOf(event) : "";
    if (isAsking() || FUNCTION_KEY.test(event.code)) {
      return;
    }
    if (isShortcut ? OWN_SHORTCUTS.includes(letter) : !isModifier) {
      event.preventDefault();
    }
    if (!event.shiftKey && !isShortcut) {
      this.learn(event.code, event.key);
    }
    if (
      this.wantsText &&
      event.key.length === 1 &&
      (!isShortcut || event.getModifierState("AltGraph"))
    ) {
      this.events.add({ name: "text", text: event.key });
    }
    if (!event.repeat) {
      const name = nameOf(event.code);
      this.held.add(name);
      const which = isShortcut ? 1 + Number(event.shiftKey) : 0;
      this.events.send({ name: "key", text: name, value: 1, which, detail: letter });
    }
  }

  private learn(code: string, character: string): void {
    if (character.length === 1 && character !== " " && !code.startsWith("Numpad")) {
      const capital = character.toUpperCase();
      this.labels.set(nameOf(code), capital.length === 1 ? capital : character);
    }
  }

  /** Not all browsers expose the layout, nor do iframes. There, labels come from key presses. */
  private async readLayout(): Promise<void> {
    const layout = await (navigator as WithLayout).keyboard?.getLayoutMap().catch(() => undefined);
    for (const [code, character] of layout ?? []) {
      this.learn(code, character);
    }
  }
}
