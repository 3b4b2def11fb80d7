/** False in a plain `npm test`, where the slowest specs try only some of their cases. See `jest.config.js`. */
export const IN_FULL = Boolean(process.env.MASTRO_TEST_IN_FULL);
