/** @param {Uint8Array<ArrayBuffer>} bytes gzipped @param {string} [type] */
export function unpacked(bytes, type = "") {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}
