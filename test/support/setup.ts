import { buildGame } from '../../scripts/bundle.ts';

/** Compiles the content, and bundles the program that the command-line tests run. */
export default () => buildGame('build/game', { tty: 'bench/tty.ts' });
