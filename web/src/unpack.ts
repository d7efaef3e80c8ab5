/** The file that an asset's parts hold. */
export function unpack(parts: string[]): Promise<ArrayBuffer> {
  const gzipped = new Blob(parts.map(bytesOf));
  return new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// Uint8Array.from takes ten times as long over a compiler.
function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; ++at) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
