/** Gamepads, which have to be polled every frame. */
import type { Events } from "./events";

const MOST_PADS = 8;
const STICK_AXES = 4;

/** In the order of the standard mapping. The triggers are axes to the game. */
// prettier-ignore
const BUTTONS = [
  "A", "B", "X", "Y", "LeftShoulder", "RightShoulder", "", "", "Back", "Start",
  "LeftStick", "RightStick", "Up", "Down", "Left", "Right", "Guide", "Touchpad",
];
const TRIGGERS = [6, 7];

/** The standard mapping is by position. As on the desktop, A is the button labelled A. */
const NINTENDO_BUTTONS = ["B", "A", "Y", "X", ...BUTTONS.slice(4)];

interface PadState {
  pressed: boolean[];
  axes: number[];
}

/** Gamepad.id contains the USB vendor id, or else the model's name. */
function styleOf(pad: Gamepad): string {
  if (/\b0?54c\b|dualshock|dualsense/i.test(pad.id)) {
    return "playstation";
  }
  return /\b0?57e\b|joy-con|pro controller/i.test(pad.id) ? "nintendo" : "xbox";
}

function connected(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads().slice(0, MOST_PADS);
  } catch {
    return []; // an iframe may be denied access to gamepads
  }
}

export class Pads {
  private readonly states = new Map<number, PadState>();

  constructor(
    private readonly events: Events,
    private readonly onPress: () => void,
  ) {}

  poll(): void {
    const pads = connected();
    for (const which of this.states.keys()) {
      if (!pads[which]) {
        this.states.delete(which);
        this.events.add({ name: "pad lost", which });
      }
    }
    pads.forEach((pad, which) => {
      if (pad) {
        this.follow(pad, which);
      }
    });
  }

  rumble(which: number, strength: number): void {
    const pad: Partial<Gamepad> | null | undefined = connected()[which];
    const effect = {
      duration: 50 + 150 * strength,
      strongMagnitude: strength * strength,
      weakMagnitude: 0.75 * strength,
    };
    pad?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => undefined);
  }

  private follow(pad: Gamepad, which: number): void {
    const detail = styleOf(pad);
    const before = this.states.get(which);
    // In a non-standard mapping only the first stick is known: other axes may be triggers at -1.
    const isStandard = pad.mapping === "standard";
    const triggers = TRIGGERS.map((button) => (isStandard ? (pad.buttons[button]?.value ?? 0) : 0));
    const sticks = Array.from({ length: STICK_AXES }, (_, axis) =>
      isStandard || axis < 2 ? (pad.axes[axis] ?? 0) : 0,
    );
    if (!before) {
      this.events.add({ name: "pad found", which });
    }
    if (!before && !isStandard) {
      this.events.add({
        name: "news",
        text: `The browser does not know the layout of ${pad.id || "this pad"}, so it plays by its first stick and its buttons. Settings can rebind them.`,
      });
    }
    const now = {
      pressed: pad.buttons.map(({ pressed }) => pressed),
      axes: [...sticks, ...triggers],
    };
    this.states.set(which, now);
    now.axes.forEach((value, axis) => {
      if (value !== (before?.axes[axis] ?? 0)) {
        this.events.add({ name: "axis", which, value, x: axis, detail });
      }
    });
    now.pressed.forEach((pressed, button) => {
      const text = (detail === "nintendo" ? NINTENDO_BUTTONS : BUTTONS)[button];
      if (text && pressed !== (before?.pressed[button] ?? false)) {
        this.events.add({ name: "pad button", which, value: Number(pressed), text, detail });
        this.onPress();
      }
    });
  }
}
