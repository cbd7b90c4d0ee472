import type { Action, Handlers, Self } from '../../battle/effect.ts';
import type { Profile } from '../../battle/hooks.ts';
import { enemiesOf, within } from '../../battle/roster.ts';
import { addStatus } from '../../battle/status.ts';
import type { Option } from '../../dice/table.ts';

export const enemiesNear = ({ fight, unit }: Self, range: number) =>
  within(enemiesOf(fight, unit), unit, range);

/** A power that puts the mark of the same id on its frame for the rest of the battle. */
export const lastingPower = (id: string, range: number, also?: (self: Self) => void): Action => ({
  id,
  cost: 'protocol',
  limit: 'mission',
  perform(self) {
    addStatus(self.fight, self.unit, id, { ends: 'battle' });
    also?.(self);
  },
  worth: (self) => (enemiesNear(self, range).length ? 5 : 0),
});

/** Gives a weapon a second way to fire. */
export const secondMode = (
  mode: Option,
  change: (profile: Profile) => void,
): Record<'own' | 'with', Handlers> => ({
  own: {
    modes({ gear }, { weapons, options }) {
      if (gear && weapons.includes(gear)) options.push(mode);
    },
  },
  with: {
    profile(_, profile) {
      if (profile.mode === mode.id) change(profile);
    },
  },
});
