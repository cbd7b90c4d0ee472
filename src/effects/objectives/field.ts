import { listed } from '../../basics/text.ts';
import type { Effect } from '../../battle/effect.ts';
import type { Fight } from '../../battle/fight.ts';
import type { Rule } from '../../battle/rules.ts';
import { cellName } from '../../board/cell.ts';
import { tell } from './kit.ts';
import { breakAndRun, testNerve } from './morale.ts';
import { checkOptional, noteWreck } from './optional.ts';

function announceReserves(fight: Fight): void {
  const { reserves, round } = fight.battle;
  const due = reserves.filter((reserve) => reserve.round === round + 1);
  const names = due.map(({ unit }) => `${unit.name} at ${cellName(unit.at)}`);
  if (due.length) tell(fight, `Reinforcements next round: ${listed(names)}.`);
}

function takeStock(fight: Fight): void {
  testNerve(fight);
  checkOptional(fight);
}

/** What holds whatever the objective, and the statuses and markers that objectives use. */
export const fieldRules: Rule & Pick<Effect, 'marks' | 'markers'> = {
  hooks: {
    roundStart(fight) {
      announceReserves(fight);
      takeStock(fight);
    },
    roundEnd: breakAndRun,
    fell: takeStock,
    harmed: checkOptional,
    wrecked: noteWreck,
  },
  marks: {
    wavering: { name: 'Wavering', text: 'If the round ends as things stand, its side breaks and runs.' },
    charged: { name: 'Charge Set', text: 'The charge burns a step deeper at the end of each round.' },
    laden: { name: 'Laden', text: 'It carries the load, and cannot Boost. If it falls, it drops it.' },
    halted: { name: 'Halted', text: 'Its doors can be torn open. Left alone, it drives on.' },
    duelling: { name: 'Duelling', text: 'It takes half damage from all but its opponent.' },
  },
  markers: {
    incoming: {
      name: 'Incoming Shells',
      text: 'Whoever is here when the round ends takes 2d6 explosive damage.',
      glyph: '!!',
      danger: 7,
    },
  },
};
