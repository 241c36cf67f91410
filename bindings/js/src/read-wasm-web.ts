export async function readWasm(): Promise<BufferSource> {
  const response = await fetch(new URL("./tileloom.wasm", import.meta.url));
  if (!response.ok) throw new Error(`cannot fetch ${response.url}: HTTP ${response.status}`);
  return response.arrayBuffer();
}
