import {
  Camera,
  DataTexture,
  DoubleSide,
  GLSL3,
  Mesh,
  type PixelFormat,
  PlaneGeometry,
  RawShaderMaterial,
  RedIntegerFormat,
  RGBAFormat,
  RGIntegerFormat,
  Scene,
  type TextureDataType,
  Uniform,
  UnsignedByteType,
  UnsignedIntType,
  UnsignedShortType,
  Vector2,
  Vector4,
} from "three";
import type { Xyz } from "tileloom";
import type { Sheet } from "../worker/sheet.ts";
import { FRAGMENT_SHADER, VERTEX_SHADER } from "./flat-shader.ts";
import { Surface } from "./surface.ts";

export type Point = [x: number, y: number];

interface Patch {
  origin: Xyz;
  size: Point;
  mesh: Mesh<PlaneGeometry, RawShaderMaterial>;
  uniforms: {
    cells: Uniform<DataTexture>;
    clipRect: Uniform<Vector4>;
    cellRect: Uniform<Vector4>;
    light: Uniform<number>;
  };
}

const MOST_SCALE = 256;

function texture(
  data: Uint8ClampedArray | Uint16Array | Uint32Array,
  [width, height]: Point,
  format: PixelFormat,
  type: TextureDataType,
): DataTexture {
  const made = new DataTexture(data, width, height, format, type);
  made.needsUpdate = true;
  return made;
}

/** Cells from above, as one map or as the chunks of a world. */
export class FlatView extends Surface {
  /** The place in the middle of the view, in cells. */
  center: Point = [0, 0];
  /** Pixels to a cell. */
  scale = 16;
  leastScale = () => 0.02;
  /** The map that stays fitted to the view until the user moves it. */
  #fitted?: { size: Point; cover: boolean };
  readonly #scene = new Scene();
  readonly #camera = new Camera();
  readonly #quad = new PlaneGeometry();
  readonly #patches = new Map<string, Patch>();
  readonly #shared = {
    table: new Uniform(new DataTexture()),
    atlas: new Uniform(new DataTexture()),
    tileSize: new Uniform(new Vector2()),
    cellPixels: new Uniform(1),
  };

  constructor(host: HTMLElement) {
    super(host, false);
  }

  get patchCount(): number {
    return this.#patches.size;
  }

  setSheet({ table, atlas, tileSize }: Sheet): void {
    const shared = this.#shared;
    shared.table.value.dispose();
    shared.atlas.value.dispose();
    shared.table.value = texture(
      table,
      [256, table.length / 512],
      RGIntegerFormat,
      UnsignedIntType,
    );
    shared.atlas.value = texture(
      atlas.pixels,
      [atlas.width, atlas.height],
      RGBAFormat,
      UnsignedByteType,
    );
    shared.tileSize.value.set(...tileSize);
  }

  /** A patch shows through the clear parts of those with a greater z. */
  setPatch(origin: Xyz, size: Point, cells: Uint16Array, light = 1): void {
    const patch = this.#patches.get(origin.join()) ?? this.#addPatch(origin);
    patch.size = size;
    patch.uniforms.light.value = light;
    patch.uniforms.cells.value.dispose();
    patch.uniforms.cells.value = texture(cells, size, RedIntegerFormat, UnsignedShortType);
    this.invalidate();
  }

  removePatch(origin: Xyz): void {
    const patch = this.#patches.get(origin.join());
    if (!patch) return;
    this.#patches.delete(origin.join());
    this.#scene.remove(patch.mesh);
    patch.uniforms.cells.value.dispose();
    patch.mesh.material.dispose();
    this.invalidate();
  }

  clear(): void {
    for (const { origin } of this.#patches.values()) this.removePatch(origin);
  }

  toScreen([x, y]: Point): Point {
    const [{ center, scale }, left, top] = [this, this.width / 2, this.height / 2];
    return [left + (x - center[0]) * scale, top + (y - center[1]) * scale];
  }

  toCells([x, y]: Point): Point {
    const { center, scale } = this;
    return [center[0] + (x - this.width / 2) / scale, center[1] + (y - this.height / 2) / scale];
  }

  /** Shows all of a map, or with `cover` fills the view with it. */
  fit(size: Point, cover = false): void {
    const margin = cover ? 0 : 32;
    const ratios = [(this.width - margin) / size[0], (this.height - margin) / size[1]];
    this.scale = Math.min(cover ? Math.max(...ratios) : Math.min(...ratios), MOST_SCALE);
    this.center = [size[0] / 2, size[1] / 2];
    this.#fitted = { size, cover };
    this.invalidate();
  }

  /** Moves the cells by some pixels. */
  pan(right: number, down: number): void {
    this.center = [this.center[0] - right / this.scale, this.center[1] - down / this.scale];
    this.#fitted = undefined;
    this.invalidate();
  }

  /** Keeps the place under a pixel where it is. */
  zoom(factor: number, pixel: Point = [this.width / 2, this.height / 2]): void {
    const place = this.toCells(pixel);
    this.scale = Math.min(Math.max(this.scale * factor, this.leastScale()), MOST_SCALE);
    const moved = this.toScreen(place);
    this.pan(pixel[0] - moved[0], pixel[1] - moved[1]);
  }

  protected resized(): void {
    if (this.#fitted) this.fit(this.#fitted.size, this.#fitted.cover);
  }

  protected prepare(): [Scene, Camera] {
    this.#shared.cellPixels.value = this.scale * this.renderer.getPixelRatio();
    const [first, last] = [this.toCells([0, 0]), this.toCells([this.width, this.height])];
    const toClip = (place: Point): Point => {
      const [x, y] = this.toScreen(place);
      return [(2 * x) / this.width - 1, 1 - (2 * y) / this.height];
    };
    // Each patch is cut to the view here, since the GPU's floats are too coarse far from 0.
    for (const { origin, size, mesh, uniforms } of this.#patches.values()) {
      const [x, y] = origin;
      const low: Point = [Math.max(x, first[0]), Math.max(y, first[1])];
      const high: Point = [Math.min(x + size[0], last[0]), Math.min(y + size[1], last[1])];
      mesh.visible = low[0] < high[0] && low[1] < high[1];
      uniforms.clipRect.value.set(...toClip(low), ...toClip(high));
      uniforms.cellRect.value.set(low[0] - x, low[1] - y, high[0] - x, high[1] - y);
    }
    return [this.#scene, this.#camera];
  }

  #addPatch(origin: Xyz): Patch {
    const uniforms = {
      cells: new Uniform(new DataTexture()),
      clipRect: new Uniform(new Vector4()),
      cellRect: new Uniform(new Vector4()),
      light: new Uniform(1),
    };
    const material = new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      side: DoubleSide,
      forceSinglePass: true,
      transparent: true,
      premultipliedAlpha: true,
      depthTest: false,
      uniforms: { ...this.#shared, ...uniforms },
    });
    const patch: Patch = { origin, size: [0, 0], mesh: new Mesh(this.#quad, material), uniforms };
    patch.mesh.frustumCulled = false;
    patch.mesh.renderOrder = origin[2];
    this.#scene.add(patch.mesh);
    this.#patches.set(origin.join(), patch);
    return patch;
  }
}
