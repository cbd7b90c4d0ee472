import { arena } from '../../support/arena.ts';

/** An arena in which A carries one system, in slot 1. */
export const fitted = (system, map = 'A . . . b', spec = {}, options = {}) =>
  arena(map, { A: { systems: [system], ...spec } }, options);
