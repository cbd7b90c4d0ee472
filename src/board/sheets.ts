const REAM = 1 << 16;

let ream = new ArrayBuffer(0);
let used = 0;

/** Zeroed bytes, cut from a larger buffer, since a buffer of its own costs more than most searches. */
export function blankSheet(length: number): Uint8Array {
  if (used + length > ream.byteLength) {
    ream = new ArrayBuffer(Math.max(REAM, length));
    used = 0;
  }
  used += length;
  return new Uint8Array(ream, used - length, length);
}
