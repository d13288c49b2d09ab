// ui::Surface, on WebGL 1.

import { bytesAt, textAt } from "./toy";

const vertexBytes = 20;
const quadsInBatch = 16384; // As many as 16-bit indices reach.

const vertexShader = `
  attribute vec2 place, texel;
  attribute vec4 colour;
  uniform vec2 screen, texels;
  varying vec2 where;
  varying vec4 tint;
  void main() {
    gl_Position = vec4((place / screen - 0.5) * vec2(2, -2), 0, 1);
    where = texel / texels;
    tint = colour;
  }`;

const fragmentShader = `
  precision highp float;
  uniform sampler2D picture;
  varying vec2 where;
  varying vec4 tint;
  void main() { gl_FragColor = texture2D(picture, where) * tint; }`;

interface Texture {
  name: WebGLTexture;
  width: number;
  height: number;
}

export class Drawing {
  private readonly textures = new Map<number, Texture>();
  private lastId = 0;
  private screen: WebGLUniformLocation | null = null;
  private texels: WebGLUniformLocation | null = null;

  constructor(
    private readonly gl: WebGLRenderingContext,
    private readonly type: CanvasRenderingContext2D,
  ) {
    this.setUp();
  }

  get lost(): boolean {
    return this.gl.isContextLost();
  }

  /** Again whenever a lost context is restored. */
  setUp(): void {
    const gl = this.gl;
    this.textures.clear();
    const program = gl.createProgram();
    for (const [kind, source] of [[gl.VERTEX_SHADER, vertexShader], [gl.FRAGMENT_SHADER, fragmentShader]] as const) {
      const shader = gl.createShader(kind);
      if (shader === null) return;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }

    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    const attributes = [["place", 2, gl.FLOAT, 0], ["colour", 4, gl.UNSIGNED_BYTE, 8], ["texel", 2, gl.FLOAT, 12]] as const;
    attributes.forEach(([name, size, type, offset], index) => {
      gl.bindAttribLocation(program, index, name);
      gl.enableVertexAttribArray(index);
      gl.vertexAttribPointer(index, size, type, type === gl.UNSIGNED_BYTE, vertexBytes, offset);
    });
    gl.linkProgram(program);
    gl.useProgram(program);
    this.screen = gl.getUniformLocation(program, "screen");
    this.texels = gl.getUniformLocation(program, "texels");

    const indices = new Uint16Array(6 * quadsInBatch);
    for (let quad = 0, first = 0; quad < quadsInBatch; ++quad, first += 4) {
      indices.set([first, first + 1, first + 2, first, first + 2, first + 3], 6 * quad);
    }
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    this.resize(gl.canvas.width, gl.canvas.height);
  }

  resize(width: number, height: number): void {
    const gl = this.gl;
    if (gl.canvas.width !== width) gl.canvas.width = width;
    if (gl.canvas.height !== height) gl.canvas.height = height;
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.uniform2f(this.screen, width, height);
  }

  readonly imports = {
    // A lost context answers null, and WebGL promises at least this much in practice.
    maxTextureSide: (): number => (this.gl.getParameter(this.gl.MAX_TEXTURE_SIZE) as number | null) ?? 2048,

    makeTexture: (width: number, height: number): number => {
      const gl = this.gl;
      this.textures.set(++this.lastId, { name: gl.createTexture(), width, height });
      this.bind(this.lastId);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
      return this.lastId;
    },

    updateTexture: (id: number, rgba: number, left: number, top: number, width: number, height: number): void => {
      const gl = this.gl;
      if (this.bind(id) === undefined) return;
      gl.texSubImage2D(gl.TEXTURE_2D, 0, left, top, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytesAt(rgba, 4 * width * height));
    },

    deleteTexture: (id: number): void => {
      this.gl.deleteTexture(this.textures.get(id)?.name ?? null);
      this.textures.delete(id);
    },

    drawQuads: (vertices: number, quads: number, id: number, blend: number): void => {
      const gl = this.gl;
      const texture = this.bind(id);
      if (texture === undefined) return;
      gl.uniform2f(this.texels, texture.width, texture.height);
      if (blend !== 0) gl.enable(gl.BLEND);
      else gl.disable(gl.BLEND);
      for (let done = 0; done < quads; done += quadsInBatch) {
        const count = Math.min(quadsInBatch, quads - done);
        gl.bufferData(gl.ARRAY_BUFFER, bytesAt(vertices + 4 * vertexBytes * done, 4 * vertexBytes * count), gl.STREAM_DRAW);
        gl.drawElements(gl.TRIANGLES, 6 * count, gl.UNSIGNED_SHORT, 0);
      }
    },

    measureText: (text: number, length: number, size: number): number => {
      this.useFont(size);
      return this.type.measureText(textAt(text, length)).width;
    },

    paintText: (id: number, text: number, length: number, size: number, left: number, baseline: number): void => {
      const { gl, type } = this;
      const texture = this.bind(id);
      if (texture === undefined) return;
      type.canvas.width = texture.width;
      type.canvas.height = texture.height;
      this.useFont(size);
      type.fillStyle = "white";
      type.fillText(textAt(text, length), left, baseline);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, type.canvas);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    },
  };

  private bind(id: number): Texture | undefined {
    const texture = this.textures.get(id);
    if (texture !== undefined) this.gl.bindTexture(this.gl.TEXTURE_2D, texture.name);
    return texture;
  }

  private useFont(size: number): void {
    this.type.font = `bold ${String(size)}px Quicksand, sans-serif`;
  }
}

/** Undefined if the browser has no WebGL. */
export function drawOn(canvas: HTMLCanvasElement): Drawing | undefined {
  const gl = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
  // In memory: fetching each line of text back from a GPU would be slower than setting it.
  const type = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  return gl === null || type === null ? undefined : new Drawing(gl, type);
}
