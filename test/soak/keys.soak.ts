import { test } from 'vitest';
import { PRESETS } from '../../src/effects/modules/index.ts';
import { monkey } from '../support/monkey.ts';
import { freshSaves } from '../support/terminal.ts';

const SIZES = [
  { columns: 80, rows: 24 },
  { columns: 120, rows: 40 },
  { columns: 97, rows: 29, depth: 4 },
];

test.each(Object.entries(PRESETS))('random keys under %s', async (preset, modules) => {
  freshSaves({ tips: true });
  let commands = 0;
  for (const [index, size] of SIZES.entries())
    commands += await monkey(
      { seed: `${preset}-${index}`, modules, level: index * 6, quick: index > 0 },
      1500,
      size,
    );
  console.log(`${preset}: 4500 keys gave ${commands} commands`);
});
