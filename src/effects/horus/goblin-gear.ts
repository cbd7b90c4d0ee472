import { shoot } from '../../battle/attack/shoot.ts';
import type { Effect } from '../../battle/effect.ts';
import type { Attack } from '../../battle/hooks.ts';
import { firstTime, recall, tally } from '../../battle/memory.ts';
import { shove } from '../../battle/placing.ts';
import { statusCost } from '../../battle/worth.ts';
import { distance } from '../../board/cell.ts';
import { coverBetween } from '../../board/sight.ts';
import type { Catalogue } from '../catalogue.ts';
import { enemiesNear } from '../common/nearby.ts';
import { inflict, resultWorth } from '../common/results.ts';
import { type Exploit, exploits, techStatus } from './exploit.ts';
import { trainedOn } from './shared.ts';

function unerring(attack: Attack): void {
  attack.sure = 'hit';
}

const autopod: Effect = {
  any: {
    attacked(self, { unit: ally, target, reasons }) {
      const { fight, unit } = self;
      if (ally === unit || ally.side !== unit.side || target.side === unit.side) return;
      // The Lock On is spent by now, and only the attack's reasons remember it.
      const pod = reasons.some(({ why }) => why === 'Lock On') && trainedOn(self, target);
      if (pod && firstTime(self, 'round')) shoot(fight, pod, target, { action: 'autopod', adjust: unerring });
    },
  },
};

const MARCH = 4;

const march = (id: string, label: string, cells: number, worth: Exploit['worth']): Exploit => ({
  id,
  label,
  allows: ({ unit }, target) => target.kind !== 'turret' && (cells > 0 || distance(unit, target) > 1),
  onHit: ({ fight, unit }, target) => shove(fight, target, unit, cells, unit),
  worth,
});

const puppet = exploits(
  march('puppet-near', 'March it 4 towards you', -MARCH, ({ fight, unit }, target) =>
    distance(unit, target) > 8 && coverBetween(fight.board, unit, target) ? 1.8 : 0,
  ),
  march('puppet-away', 'March it 4 away', MARCH, ({ unit }, target) =>
    distance(unit, target) <= 3 ? 2.5 : 0,
  ),
);

const ejectCells = exploits({
  id: 'eject-cells',
  label: 'Eject its power cells: Jammed',
  allows: (self, target) => !recall(self, 'battle', target.id),
  onHit(self, target) {
    tally(self, 'battle', target.id);
    inflict(self, [target], techStatus('jammed'));
  },
  worth: ({ fight }, target) => statusCost(fight, target, 'jammed'),
});

const INFECTED = techStatus('impaired');
const SPREAD = { ...INFECTED, heat: '2' };

const worm = exploits({
  id: 'worm',
  label: 'Worm: Impair it and all near it',
  onHit(self, target) {
    inflict(self, [target], INFECTED);
    inflict(self, enemiesNear(self, 3, target), SPREAD);
  },
  worth: (self, target) =>
    resultWorth(self, [target], INFECTED) + resultWorth(self, enemiesNear(self, 3, target), SPREAD),
});

export const goblinGear: Catalogue = {
  'weapon:autopod': autopod,
  'system:h0r-os-system-upgrade-i': puppet,
  'system:h0r-os-system-upgrade-ii': ejectCells,
  'system:h0r-os-system-upgrade-iii': worm,
};
