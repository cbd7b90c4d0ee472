import { buildGame } from './bundle.ts';

// The figures are for the game as it is shipped, so the table is measured from a bundle.
await buildGame('build/balance', { table: 'scripts/balance/table.ts' });
await import(new URL('../build/balance/table.js', import.meta.url).href);
