import { MathUtils, Mesh, MeshLambertMaterial, PlaneGeometry, PointLight } from "three";
import type { Xyz } from "tileloom";
import type { Changes } from "../worker/explorer.ts";
import { WALL_HEIGHT } from "../worker/solid.ts";
import { colorMaterial } from "./materials.ts";
import { DAYLIGHT, SolidExpedition, toScene } from "./solid-expedition.ts";
import { WalkInput } from "./walk-input.ts";
import { Walker } from "./walker.ts";

const LONGEST_FRAME_SECONDS = 0.5;

/** In first person: by daylight among voxels, and by a lamp in a cave. */
export class Walking extends SolidExpedition {
  readonly input = new WalkInput(this.view);
  flying = false;
  /** Why the walker has nowhere to stand. */
  onStranded?: (message: string) => void;
  #walker?: Walker;
  /** The cell to land near, once the chunks round it have come. */
  #destination: Xyz = [0, 0, 0];
  #pitch = 0;
  #eye = 0;
  #lastFrame = 0;
  readonly #ceiling = new Mesh(
    new PlaneGeometry(200, 200, 1, 1),
    new MeshLambertMaterial({ color: 0x6b6068 }),
  );

  constructor(host: HTMLElement, isWalled: boolean) {
    super(host, isWalled, isWalled ? 1 : 2, isWalled ? 0x07070b : DAYLIGHT);
    const { camera, scene, sun, sky } = this.view;
    Object.assign(camera, { fov: 70, near: 0.02, far: this.sight }).updateProjectionMatrix();
    camera.rotation.order = "YXZ";
    [this.fog.near, this.fog.far] = [this.sight * (isWalled ? 0.05 : 0.3), this.sight];
    if (isWalled) {
      [sun.visible, sky.intensity] = [false, 0.45];
      this.view.material = colorMaterial(true);
      camera.add(new PointLight(0xffe6c4, 8, 0, 0.9));
      scene.add(this.#ceiling.rotateX(Math.PI / 2));
    }
    this.#frame(performance.now());
  }

  get focus(): Xyz {
    return this.#walker && this.ground ? this.ground.cellOf(this.#walker.at) : this.#destination;
  }

  get isWalking(): boolean {
    return this.#walker !== undefined;
  }

  goTo(x: number, y: number): void {
    [this.#destination, this.#walker] = [[x, y, 0], undefined];
  }

  override clear(): void {
    this.goTo(this.focus[0], this.focus[1]);
    super.clear();
  }

  override take(changes: Changes): void {
    super.take(changes);
    const { ground } = this;
    const hasCome = changes.waiting === 0 && changes.point.join() === this.#destination.join();
    if (this.#walker || !ground || !hasCome) return;
    const walker = new Walker(ground);
    const top = this.isWalled ? 0 : (ground.chunkSize[2] + 0.01) * ground.storey;
    if (!walker.land(ground.pointOf(this.#destination), top, this.sight - 2)) {
      this.onStranded?.("There is no clear ground near here. Go to another place, or roll again.");
      return;
    }
    [this.#walker, this.#eye] = [walker, walker.at[2]];
    this.#placeCamera(walker);
  }

  #frame(now: number): void {
    if (this.view.life.signal.aborted) return;
    requestAnimationFrame((next) => this.#frame(next));
    const seconds = MathUtils.clamp((now - this.#lastFrame) / 1000, 0, LONGEST_FRAME_SECONDS);
    this.#lastFrame = now;
    const [right, up] = this.input.takeTurn(seconds);
    const walker = this.#walker;
    if (!walker) return;
    if (walker.flying && !this.flying && walker.isStuck) {
      this.goTo(this.focus[0], this.focus[1]);
      return;
    }
    const before = walker.at;
    walker.flying = this.flying;
    walker.heading += right;
    this.#pitch = MathUtils.clamp(this.#pitch + up, -1.5, 1.5);
    walker.advance(this.input.intent, seconds);
    const lag = Math.abs(this.#eye - walker.at[2]) / walker.height;
    // The eye follows a step up smoothly.
    this.#eye = Math.min(MathUtils.damp(this.#eye, walker.at[2], 18, seconds), walker.at[2]);
    if (walker.at !== before || right !== 0 || up !== 0 || lag > 0.002) this.#placeCamera(walker);
  }

  #placeCamera({ at: [x, y], height, heading }: Walker): void {
    const eye = this.#eye + height * 0.88;
    this.view.camera.position.copy(toScene([x, y, eye]));
    this.view.camera.rotation.set(this.#pitch, -heading, 0);
    this.#ceiling.position.set(x, WALL_HEIGHT, y);
    this.view.invalidate();
  }
}
