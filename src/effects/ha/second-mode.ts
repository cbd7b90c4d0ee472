import type { Handlers } from '../../battle/effect.ts';
import type { Profile } from '../../battle/hooks.ts';
import type { Option } from '../../dice/table.ts';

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
