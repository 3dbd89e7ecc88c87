import fc from 'fast-check';

// Property tests are seeded, so that a failure comes back. FC_SEED tries other cases.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 20261225) });
