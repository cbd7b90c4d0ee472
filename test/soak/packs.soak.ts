import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/dice.ts';
import { BOTS } from '../../src/tactics/bots.ts';
import { tryPack } from '../packs/folders.ts';
import { mutant } from '../packs/mutations.ts';
import { playMission } from '../packs/playing.ts';

const PACKS = 600;

test('a spoilt pack is either refused or can be played to the end', () => {
  const dice = seededDice('soak', 'packs');
  let played = 0;
  for (let index = 0; index < PACKS; index++) {
    const pack = tryPack(mutant(dice));
    if (typeof pack === 'string') expect(pack).toMatch(/^\w+\/[\w-]+\.yaml:\d+: /);
    else expect(playMission(pack, `pack-${index}`, played++ % 2 ? BOTS.random : BOTS.greedy)).not.toEqual([]);
  }
  console.log(`${PACKS} spoilt packs: ${PACKS - played} refused, ${played} played through a mission`);
}, 300_000);
