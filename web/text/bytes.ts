export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export function inflate(bytes: Uint8Array<ArrayBuffer>): ReadableStream<Uint8Array> {
  return (new Response(bytes).body as ReadableStream).pipeThrough(new DecompressionStream("deflate"));
}
