import type { Catalogue } from '../catalogue.ts';
import { accuracy } from '../common/phrases.ts';

export const rifleman: Catalogue = {
  'class:rifleman': {
    own: {
      aim(self, attack) {
        if (attack.profile.kind === 'ranged' && !attack.cover) accuracy(self, attack, 1);
      },
    },
  },
};
