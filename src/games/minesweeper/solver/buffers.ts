// Making a typed array costs more than counting a small frontier does, so the solver reuses them, or does without.

const FIRST_LENGTH = 8192;
/** Made from fractions, so that the engine stores it and its slices as doubles from the start. */
const ZEROS = [...new Float64Array(FIRST_LENGTH).fill(0.5)].fill(0);

/** Fresh zeros to keep. */
export function zeros(length: number): number[] {
  const values = ZEROS.slice(0, length);
  while (values.length < length) values.push(0);
  return values;
}

/** A buffer of at least the asked length, which holds anything and is good until it is asked for again. */
export function scratch<B extends Int32Array | Float64Array>(Buffer: new (length: number) => B): (length: number) => B {
  let buffer = new Buffer(FIRST_LENGTH);
  return (length) => {
    if (length > buffer.length) buffer = new Buffer(2 * length);
    return buffer;
  };
}
