import type { Effect } from '../../battle/effect.ts';
import { firstTime } from '../../battle/memory.ts';
import { turnOf } from '../../battle/turn.ts';
import type { Catalogue } from '../catalogue.ts';
import { discount } from '../common/handlers.ts';
import { accuracy } from '../common/phrases.ts';

const OBJECTIVE_WORK = ['objective', 'unhurried'];

const manipulators: Effect = {
  own: {
    acted(self) {
      const turn = turnOf(self.fight, self.unit);
      if (turn?.used.includes('interact') && firstTime(self, 'turn'))
        turn.used = turn.used.filter((habit) => habit !== 'interact');
    },
    check: (self, check) => OBJECTIVE_WORK.includes(check.purpose) && accuracy(self, check, 1),
  },
};

const cockpitAssistant: Effect = {
  own: {
    ...discount('scan', 'free', 'round'),
    check: (self, check) => check.purpose === 'stabilize' && accuracy(self, check, 1),
  },
};

export const cockpit: Catalogue = {
  'system:manipulators': manipulators,
  'system:cockpit-assistant': cockpitAssistant,
};
