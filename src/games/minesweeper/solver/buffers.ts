// Making a typed array costs more than counting a small frontier does, so the solver reuses memory.

const SLAB_LENGTH = 8192;
let slab = new Float64Array(SLAB_LENGTH);
let used = 0;

/** Fresh zeros to keep, cut from a larger array. */
export function zeros(length: number): Float64Array {
  if (length > SLAB_LENGTH / 4) return new Float64Array(length);
  if (used + length > SLAB_LENGTH) {
    slab = new Float64Array(SLAB_LENGTH);
    used = 0;
  }
  used += length;
  return slab.subarray(used - length, used);
}

/** A buffer of at least the asked length, which holds anything and is good until it is asked for again. */
export function scratch<B extends Int32Array | Float64Array>(Buffer: new (length: number) => B): (length: number) => B {
  let buffer = new Buffer(SLAB_LENGTH);
  return (length) => {
    if (length > buffer.length) buffer = new Buffer(2 * length);
    return buffer;
  };
}
