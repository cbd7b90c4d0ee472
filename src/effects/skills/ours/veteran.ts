import type { Effect } from '../../../battle/effect.ts';
import { firstTime } from '../../../battle/memory.ts';
import { average } from '../../../dice/formula.ts';
import type { Catalogue } from '../../catalogue.ts';
import { accuracy, announce } from '../../common/phrases.ts';
import { offerSecondChance } from './second-chance.ts';

/** Bots keep the re-roll for a weapon that deals at least this much. */
const WORTH_ANOTHER_TRY = 3.5;

const oldHabits: Effect = {
  own: {
    rolling(self, rolling) {
      const { attack } = rolling;
      if (!attack || attack.target.side === self.unit.side) return;
      const { name, damage } = attack.profile;
      offerSecondChance(self, rolling, 'old-habits', name, average(damage) >= WORTH_ANOTHER_TRY);
    },
  },
};

const hadWorse: Effect = {
  against: {
    afflicting(self, event) {
      const { id, cause } = event.status;
      if (event.blocked || cause || (id !== 'impaired' && id !== 'stunned') || !firstTime(self, 'battle'))
        return;
      announce(self);
      event.blocked = true;
    },
  },
};

const notToday: Effect = {
  own: {
    aim: (self, attack) => self.fight.rules.parts.isCritical(self.unit) && accuracy(self, attack, 1),
    check: (self, check) => self.fight.rules.parts.isCritical(self.unit) && accuracy(self, check, 1),
  },
  against: {
    breaching(_, breach) {
      breach.modifier--;
    },
  },
};

export const veteran: Catalogue = {
  'skill:veteran.1': oldHabits,
  'skill:veteran.2': hadWorse,
  'skill:veteran.3': notToday,
};
