const sampleBytes = 65_536;

/** Whether a file is meant as a scene, whole or damaged. Other JSON may be a table. */
export async function isSceneFile(blob: Blob): Promise<boolean> {
  const ends = [blob.slice(0, sampleBytes), blob.slice(Math.max(sampleBytes, blob.size - sampleBytes))];
  const json = (await new Blob(ends).text()).replace(/\s/g, "");
  if (!json.startsWith("{")) return false;
  const isCutAtOnce = '{"version":'.startsWith(json);
  const beginsAsWritten = /^\{"version":\d+(\}?$|,"?\w*"?:?$|,"(options|view)":|,"data":\{)/.test(json);
  // Another program may have put the keys in another order.
  const hasItsKeys = [/"data":\{/, /"columns":\d/, /"classes":\[/].every((key) => key.test(json));
  return isCutAtOnce || beginsAsWritten || hasItsKeys;
}
