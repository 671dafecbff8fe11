import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.PC2005_TEST_SEED ?? 2005) });
