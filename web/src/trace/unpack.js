/** Events as mazehunt/trace/recorder.py packs them: lists of tuples of numbers, marshalled. */

const [LIST, TUPLE, INT, FLOAT, LONG, TRUE, FALSE] = [..."[(iglTF"].map((tag) => tag.charCodeAt(0));

let scratch = new Float64Array(0);

/**
 * @param {Uint8Array} bytes
 * @returns {{numbers: Float64Array | Int32Array, starts: Uint32Array}} the events end to end,
 * in half the memory if all are small whole numbers, and where each begins and the last ends
 */
export function unpack(bytes) {
  const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (scratch.length < bytes.length / 2) scratch = new Float64Array(bytes.length);
  const numbers = scratch;
  const starts = [];
  let [count, small] = [0, true];
  for (let at = 0; at < bytes.length; ) {
    const tag = bytes[at++];
    if (tag === INT || tag === TUPLE || tag === LIST) {
      if (tag === INT) numbers[count++] = data.getInt32(at, true);
      else if (tag === TUPLE) starts.push(count);
      at += 4;
    } else if (tag === TRUE || tag === FALSE) numbers[count++] = +(tag === TRUE);
    else if (tag === FLOAT) {
      numbers[count] = data.getFloat64(at, true);
      small &&= numbers[count] === (numbers[count] | 0);
      [count, at] = [count + 1, at + 8];
    } else if (tag === LONG) {
      // A signed count of 15-bit digits, lowest first.
      const digits = data.getInt32(at, true);
      let size = 0;
      for (let i = Math.abs(digits); i > 0; i--) size = size * 2 ** 15 + data.getUint16(at + 2 + 2 * i, true);
      numbers[count++] = Math.sign(digits) * size;
      [small, at] = [false, at + 4 + 2 * Math.abs(digits)];
    } else throw new Error("An event holds something other than numbers.");
  }
  starts.push(count);
  const filled = numbers.subarray(0, count);
  return { numbers: small ? new Int32Array(filled) : filled.slice(), starts: new Uint32Array(starts) };
}
