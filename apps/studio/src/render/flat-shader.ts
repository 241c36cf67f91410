// A rectangle of cells is one quad that looks its tiles up, so its cost does not grow with the map.

export const VERTEX_SHADER = `
in vec3 position;
uniform vec4 clipRect;
uniform vec4 cellRect;
out vec2 place;

void main() {
  vec2 corner = position.xy + 0.5;
  place = mix(cellRect.xy, cellRect.zw, corner);
  gl_Position = vec4(mix(clipRect.xy, clipRect.zw, corner), 0.0, 1.0);
}`;

export const FRAGMENT_SHADER = `
precision highp float;
precision highp int;
uniform highp usampler2D cells;
uniform highp usampler2D table;
uniform sampler2D atlas;
uniform vec2 tileSize;
uniform float cellPixels;
uniform float light;
in vec2 place;
out vec4 color;

vec4 colorAt(vec2 at) {
  at = clamp(at, vec2(0.0), vec2(textureSize(cells, 0)) - 0.001);
  uint tile = texelFetch(cells, ivec2(at), 0).r;
  uvec2 entry = texelFetch(table, ivec2(tile & 255u, tile >> 8), 0).rg;
  vec4 found = vec4((uvec4(entry.r) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
  // Art that is shown this small would shimmer, so it fades to its mean.
  if (entry.g > 0u && cellPixels > 2.0) {
    int slot = int(entry.g) - 1;
    int columns = textureSize(atlas, 0).x / int(tileSize.x);
    vec2 pixel = (vec2(slot % columns, slot / columns) + fract(at)) * tileSize;
    found = mix(found, texelFetch(atlas, ivec2(pixel), 0), smoothstep(2.0, 7.0, cellPixels));
  }
  return vec4(found.rgb * found.a * light, found.a);
}

void main() {
  vec2 step = vec2(0.125, 0.375) / cellPixels;
  vec2 turned = vec2(-step.y, step.x);
  color = (colorAt(place + step) + colorAt(place - step) +
           colorAt(place + turned) + colorAt(place - turned)) / 4.0;
}`;
