import { type Camera, type Scene, WebGLRenderer } from "three";

/** A WebGL canvas that fills an element, and is drawn only when something has changed. */
export abstract class Surface {
  protected readonly renderer: WebGLRenderer;
  /** Aborted on disposal, which removes the listeners that were given its signal. */
  readonly life = new AbortController();
  onDraw?: () => void;
  #requested = 0;

  constructor(
    readonly host: HTMLElement,
    antialias: boolean,
  ) {
    this.renderer = new WebGLRenderer({ antialias, alpha: true });
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    host.prepend(this.renderer.domElement);
    const sizes = new ResizeObserver(() => {
      this.renderer.setSize(this.width, this.height, false);
      this.resized();
      this.invalidate();
    });
    sizes.observe(host);
    this.life.signal.addEventListener("abort", () => sizes.disconnect());
  }

  get width(): number {
    return Math.max(this.host.clientWidth, 1);
  }

  get height(): number {
    return Math.max(this.host.clientHeight, 1);
  }

  /** Of the last frame, and the buffers and textures that the GPU holds. */
  get load() {
    const { render, memory } = this.renderer.info;
    const buffers = memory.geometries + memory.textures;
    return { calls: render.calls, triangles: render.triangles, buffers };
  }

  listen<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void {
    this.host.addEventListener(type, listener, { signal: this.life.signal, passive: false });
  }

  invalidate(): void {
    if (this.life.signal.aborted) return;
    this.#requested ||= requestAnimationFrame(() => {
      this.#requested = 0;
      this.renderer.render(...this.prepare());
      this.onDraw?.();
    });
  }

  dispose(): void {
    this.life.abort();
    cancelAnimationFrame(this.#requested);
    this.renderer.dispose();
    this.renderer.forceContextLoss();
    this.renderer.domElement.remove();
  }

  protected abstract resized(): void;
  protected abstract prepare(): [Scene, Camera];
}
