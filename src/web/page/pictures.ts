/** Pictures that the game has painted itself, and glyphs that the browser draws for it. */
import { fromBase64 } from "./base64";

const FAMILIES = 'Inter, system-ui, "Segoe UI", Roboto, sans-serif';
const MEASURING_SIZE = 512;
/** As in src/platform/shared/typeface.c. */
const ATLAS_SIZE = 2048;

export interface Glyph {
  image: ImageData;
  /** The glyph's origin in the image, in px: `pen` is x and `baseline` is y. */
  pen: number;
  baseline: number;
}

function fontOf(bold: boolean, size: number): string {
  return `${bold ? 700 : 500} ${size}px ${FAMILIES}`;
}

function surface(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) {
    throw new Error("this browser gives the page no canvas");
  }
  return context;
}

/** The game leaves the fourth byte of a pixel unused. */
export function imageOf(pixels: Uint8Array, width: number, height: number): ImageData {
  const opaque = new Uint8ClampedArray(pixels);
  for (let alpha = 3; alpha < opaque.length; alpha += 4) {
    opaque[alpha] = 255;
  }
  return new ImageData(opaque, width, height);
}

export function pngOf(image: ImageData): Uint8Array {
  const context = surface(image.width, image.height);
  context.putImageData(image, 0, 0);
  return fromBase64(context.canvas.toDataURL("image/png").replace(/^.*,/, ""));
}

/** Against fingerprinting, Firefox may give noise in place of a canvas's pixels. */
function scramblesPixels(): boolean {
  return surface(4, 4)
    .getImageData(0, 0, 4, 4)
    .data.some((byte) => byte > 8);
}

export class Glyphs {
  /** A glyph atlas, only if pixel reads are scrambled. It is uploaded to WebGL without a read. */
  readonly atlas = scramblesPixels() ? surface(ATLAS_SIZE, ATLAS_SIZE) : undefined;

  /** Room for the widest glyph at the largest size that the game asks for. */
  private readonly context = surface(1024, 512);

  /** In ems. */
  advance(codepoint: number, bold: boolean): number {
    return this.measure(codepoint, bold, MEASURING_SIZE).width / MEASURING_SIZE;
  }

  /** Rasterises a glyph. Returns undefined for a blank glyph, such as a space. */
  render(codepoint: number, bold: boolean, size: number): Glyph | undefined {
    const ink = this.measure(codepoint, bold, size);
    if (ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight <= 0) {
      return undefined;
    }
    const pen = Math.ceil(ink.actualBoundingBoxLeft) + 1;
    const baseline = Math.ceil(ink.actualBoundingBoxAscent) + 1;
    const width = pen + Math.ceil(ink.actualBoundingBoxRight) + 1;
    const height = baseline + Math.ceil(ink.actualBoundingBoxDescent) + 1;
    this.context.clearRect(0, 0, width, height);
    this.context.fillStyle = "white";
    this.context.fillText(String.fromCodePoint(codepoint), pen, baseline);
    return { image: this.context.getImageData(0, 0, width, height), pen, baseline };
  }

  place(codepoint: number, bold: boolean, size: number, place: Float32Array): void {
    const [left = 0, top = 0, width = 0, height = 0, pen = 0, baseline = 0] = place;
    if (this.atlas) {
      this.atlas.font = fontOf(bold, size);
      this.atlas.fillStyle = "white";
      this.atlas.clearRect(left, top, width, height);
      this.atlas.fillText(String.fromCodePoint(codepoint), pen, baseline);
    }
  }

  private measure(codepoint: number, bold: boolean, size: number): TextMetrics {
    this.context.font = fontOf(bold, size);
    return this.context.measureText(String.fromCodePoint(codepoint));
  }
}
