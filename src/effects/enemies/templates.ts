import type { Effect } from '../../battle/effect.ts';
import { alliesOf } from '../../battle/roster.ts';
import { addStatus, endStatus, isHarmful } from '../../battle/status.ts';
import { grantActions } from '../../battle/turn.ts';
import { takesTurns } from '../../battle/unit.ts';
import { distance } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { accuracy, announce } from '../common/phrases.ts';
import { aura, onArrival } from './kit.ts';

const grunt: Effect = {
  own: {
    resist(_, harm) {
      if (harm.attack) harm.halvings++;
    },
  },
  against: {
    resist(_, harm) {
      if (harm.glancing) harm.cap = 0;
    },
  },
};

const veteran: Effect = {
  any: onArrival(({ fight, unit }) => addStatus(fight, unit, 'old-hand', { ends: 'battle' })),
  own: {
    aim(self, attack) {
      accuracy(self, attack, 1);
      if (attack.profile.damage !== '0') attack.extra.push('2');
    },
  },
  marks: {
    'old-hand': {
      name: 'Old Hand',
      text: 'It shrugs off the next harmful status that an enemy gives it, Lock On aside.',
      against: {
        afflicting(self, event) {
          const { id, cause } = event.status;
          const hostile = event.unit && event.unit.side !== self.unit.side;
          if (event.blocked || !hostile || cause || id === 'locked-on' || !isHarmful(self.fight.rules, id))
            return;
          event.blocked = true;
          announce(self);
          endStatus(self.fight, self.unit, 'old-hand');
        },
      },
    },
  },
};

const elite: Effect = {
  own: { turnStart: ({ fight, unit }) => fight.rules.parts.isCritical(unit) || grantActions(fight, unit) },
};

const COMMAND_RADIUS = 5;

const commander: Effect = {
  any: {
    aim(self, attack) {
      const { unit } = attack;
      if (unit !== self.unit && unit.side === self.unit.side && distance(unit, self.unit) <= COMMAND_RADIUS)
        aura(self, attack, 1);
    },
  },
  against: {
    fell({ fight, unit }) {
      fight.emit({ type: 'note', text: `With ${unit.name} down, nobody is giving orders.` });
      for (const ally of alliesOf(fight, unit).filter(takesTurns))
        addStatus(fight, ally, 'impaired', { lasts: 1 });
    },
  },
};

export const templates: Catalogue = {
  'template:grunt': grunt,
  'template:veteran': veteran,
  'template:elite': elite,
  'template:commander': commander,
};
