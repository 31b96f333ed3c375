/** Draws the game's triangles with WebGL. */

/** Bytes, as src/view/draw/canvas.h lays a vertex out. */
export const VERTEX_SIZE = 20;

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec2 position;
layout(location = 1) in vec4 colour;
layout(location = 2) in vec2 texel;
uniform vec2 size;
out vec4 tint;
out vec2 place;
void main() {
  gl_Position = vec4((position / size - 0.5) * vec2(2, -2), 0, 1);
  tint = colour;
  place = texel;
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D atlas;
uniform bool textured;
in vec4 tint;
in vec2 place;
out vec4 result;
void main() {
  result = textured ? tint * texture(atlas, place).r : tint;
}`;

export interface AtlasChange {
  coverage: Uint8Array;
  size: number;
  firstRow: number;
  rowCount: number;
  /** A canvas to use instead of `coverage` when the browser scrambles pixel reads. */
  drawn?: HTMLCanvasElement;
}

function link(gl: WebGL2RenderingContext): WebGLProgram | undefined {
  const program = gl.createProgram();
  const sources = [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
  ] as const;
  for (const [kind, source] of sources) {
    const shader = gl.createShader(kind);
    if (!shader) {
      return undefined;
    }
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return gl.getProgramParameter(program, gl.LINK_STATUS) ? program : undefined;
}

export class Painter {
  private hasAtlas = false;
  private readonly size: WebGLUniformLocation | null;
  private readonly textured: WebGLUniformLocation | null;

  /** Undefined when WebGL cannot be had. A context that was lost needs a new painter. */
  static on(canvas: HTMLCanvasElement): Painter | undefined {
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    const program = gl && link(gl);
    return program ? new Painter(gl, program) : undefined;
  }

  private constructor(
    private readonly gl: WebGL2RenderingContext,
    program: WebGLProgram,
  ) {
    gl.useProgram(program);
    this.size = gl.getUniformLocation(program, "size");
    this.textured = gl.getUniformLocation(program, "textured");
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, VERTEX_SIZE, 0);
    gl.vertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, VERTEX_SIZE, 8);
    gl.vertexAttribPointer(2, 2, gl.FLOAT, false, VERTEX_SIZE, 12);
    for (const attribute of [0, 1, 2]) {
      gl.enableVertexAttribArray(attribute);
    }
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  begin(width: number, height: number, atlas: AtlasChange): void {
    const gl = this.gl;
    const { coverage, size, firstRow, rowCount } = atlas;
    const format = [gl.RED, gl.UNSIGNED_BYTE] as const;
    if (atlas.drawn && (!this.hasAtlas || rowCount > 0)) {
      this.hasAtlas = true;
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, atlas.drawn);
    } else if (!this.hasAtlas) {
      this.hasAtlas = true;
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.R8, size, size, 0, ...format, coverage);
    } else if (rowCount > 0) {
      const rows = coverage.subarray(firstRow * size);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, firstRow, size, rowCount, ...format, rows);
    }
    // A graphics card may give a smaller buffer than was asked for.
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.uniform2f(this.size, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  draw(vertices: Uint8Array, indices: Uint32Array, textured: boolean): void {
    const gl = this.gl;
    gl.uniform1i(this.textured, Number(textured));
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STREAM_DRAW);
    gl.drawElements(gl.TRIANGLES, indices.length, gl.UNSIGNED_INT, 0);
  }
}
