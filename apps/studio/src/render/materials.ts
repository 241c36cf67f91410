import { MeshLambertMaterial } from "three";

/** The colours are sRGB bytes, which three.js would take as linear. */
const DECODE = "vColor.rgb = pow(vColor.rgb, vec3(2.2));";

/** Light and dark blocks. Without them, a walker could not tell that a bare wall is passing. */
const GRAIN = `
  vec3 block = floor(vPlace * vec3(3.0, 4.0, 3.0) + 0.37);
  diffuseColor.rgb *= 0.78 + 0.3 * fract(sin(dot(block, vec3(12.99, 78.23, 37.72))) * 437.585);`;

const after = (source: string, chunk: string, code: string) =>
  source.replace(`#include <${chunk}>`, `$&\n${code}`);

/** For the meshes of Solid. */
export function colorMaterial(hasGrain = false): MeshLambertMaterial {
  const material = new MeshLambertMaterial({ vertexColors: true });
  material.customProgramCacheKey = () => String(hasGrain);
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = after(shader.vertexShader, "color_vertex", DECODE);
    if (!hasGrain) return;
    const declare = (source: string) => after(source, "common", "varying vec3 vPlace;");
    shader.vertexShader = after(declare(shader.vertexShader), "color_vertex", "vPlace = position;");
    shader.fragmentShader = after(declare(shader.fragmentShader), "color_fragment", GRAIN);
  };
  return material;
}
