/** The game's part of the page: its size, and the two canvases of which one is shown. */
import { element } from "./dialogs";
import type { Events } from "./events";
import { Painter, type AtlasChange } from "./painter";
import { imageOf } from "./pictures";

export class Screen {
  /** Device pixels. */
  width = 1;
  height = 1;
  /** Device pixels to a CSS pixel. */
  density = 1;
  /** Undefined while there is no WebGL. The game then renders in software, to the plain canvas. */
  painter: Painter | undefined;

  private readonly fast = element("fast", HTMLCanvasElement);
  private readonly plain = element("plain", HTMLCanvasElement);

  constructor(
    private readonly stage: HTMLElement,
    private readonly events: Events,
  ) {
    this.usePainter(Painter.on(this.fast));
    this.fast.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // lets the browser restore the context
      this.usePainter(undefined);
    });
    this.fast.addEventListener("webglcontextrestored", () => {
      this.usePainter(Painter.on(this.fast));
    });
    document.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement) {
        events.add({ name: "windowed" });
      }
    });
    events.add({ name: "windowed" }); // a page cannot start in full screen, whatever the settings
  }

  /** Call before each frame, because no event reports every change of pixel density. */
  measure(): void {
    // Painting every pixel of a dense screen without WebGL would be too slow to play.
    const density = this.painter ? devicePixelRatio : Math.min(devicePixelRatio, 1);
    const area = this.stage.getBoundingClientRect();
    const width = Math.max(Math.round(area.width * density), 1);
    const height = Math.max(Math.round(area.height * density), 1);
    if (width !== this.width || height !== this.height || density !== this.density) {
      this.width = width;
      this.height = height;
      this.density = density;
      this.events.add({ name: "exposed" });
    }
  }

  /** Returns whether there is a painter to draw with. */
  beginFrame(atlas: AtlasChange): boolean {
    const canvas = this.painter ? this.fast : this.plain;
    if (canvas.width !== this.width || canvas.height !== this.height) {
      canvas.width = this.width;
      canvas.height = this.height;
    }
    // Match the CSS size to the canvas's pixels, so that the browser does not resample.
    canvas.style.width = `${this.width / this.density}px`;
    canvas.style.height = `${this.height / this.density}px`;
    this.fast.hidden = canvas !== this.fast;
    this.plain.hidden = canvas !== this.plain;
    this.painter?.begin(this.width, this.height, atlas);
    return this.painter !== undefined;
  }

  showPicture(pixels: Uint8Array, width: number, height: number): void {
    this.plain.getContext("2d")?.putImageData(imageOf(pixels, width, height), 0, 0);
  }

  async setFullScreen(wanted: boolean): Promise<void> {
    try {
      if (wanted) {
        await document.documentElement.requestFullscreen();
      } else if (document.fullscreenElement) {
        await document.exitFullscreen();
      }
    } catch {
      this.events.add({ name: "windowed" });
      this.events.warn("The browser does not allow full screen here.");
    }
  }

  private usePainter(painter: Painter | undefined): void {
    this.painter = painter;
    this.events.add({ name: "exposed" });
    if (!painter) {
      this.events.add({ name: "news", text: "There is no WebGL just now, so drawing is slower." });
    }
  }
}
