import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  type Camera,
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  PerspectiveCamera,
  Scene,
  Vector3,
} from "three";
import type { Solid } from "../worker/solid.ts";
import { colorMaterial } from "./materials.ts";
import { Surface } from "./surface.ts";

const TO_SUN = new Vector3(-0.45, 0.8, 0.4).normalize();

/** Meshes in daylight. x is east, y up and z south. */
export class SolidView extends Surface {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(45, 1, 0.1, 1000);
  readonly sky = new HemisphereLight(0xffffff, 0x9a9484, 1.7);
  readonly sun = new DirectionalLight(0xfff2dc, 1.9);
  readonly #solids = new Group();
  readonly #meshes = new Map<string, Mesh>();
  material = colorMaterial();

  constructor(host: HTMLElement) {
    super(host, true);
    this.renderer.shadowMap.enabled = true;
    // Nothing moves, so shadows are drawn only when a mesh comes or goes.
    this.renderer.shadowMap.autoUpdate = false;
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.set(2048, 2048);
    this.scene.add(this.#solids, this.sky, this.sun, this.sun.target, this.camera);
  }

  get solidCount(): number {
    return this.#meshes.size;
  }

  setSolid(key: string, at: Vector3, { positions, normals, colors, indices }: Solid): void {
    this.removeSolid(key);
    const geometry = new BufferGeometry()
      .setAttribute("position", new BufferAttribute(positions, 3))
      .setAttribute("normal", new BufferAttribute(normals, 4, true))
      .setAttribute("color", new BufferAttribute(colors, 4, true))
      .setIndex(new BufferAttribute(indices, 1));
    const mesh = new Mesh(geometry, this.material);
    mesh.position.copy(at);
    mesh.castShadow = mesh.receiveShadow = true;
    this.#meshes.set(key, mesh);
    this.#solids.add(mesh);
  }

  removeSolid(key: string): void {
    this.#meshes.get(key)?.removeFromParent().geometry.dispose();
    this.#meshes.delete(key);
    this.renderer.shadowMap.needsUpdate = true;
    this.invalidate();
  }

  clear(): void {
    for (const key of this.#meshes.keys()) this.removeSolid(key);
  }

  protected resized(): void {
    this.camera.aspect = this.width / this.height;
    this.camera.updateProjectionMatrix();
  }

  protected prepare(): [Scene, Camera] {
    if (this.renderer.shadowMap.needsUpdate) this.#aimSun();
    return [this.scene, this.camera];
  }

  #aimSun(): void {
    const bounds = new Box3().setFromObject(this.#solids);
    const radius = Math.max(bounds.getSize(new Vector3()).length() / 2, 1);
    const { target, position, shadow } = this.sun;
    position.copy(bounds.getCenter(target.position)).addScaledVector(TO_SUN, radius);
    const reach = { left: -radius, right: radius, top: radius, bottom: -radius };
    Object.assign(shadow.camera, reach, { near: 0, far: 2 * radius }).updateProjectionMatrix();
    shadow.normalBias = radius / 600;
  }
}
