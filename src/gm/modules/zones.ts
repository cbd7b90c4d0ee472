import { CRITICAL, SUCCESS } from '../../dice/check.ts';
import { gainFeeling } from '../../effects/modules/fumbles/feelings.ts';
import { isTie, recast } from '../../effects/modules/zones/rolls.ts';
import { personFacing } from './fumbles.ts';
import type { StoryRule } from './index.ts';

/** The other side's skill counts as a pilot's would: a field, and then a speciality. */
function termsOf(skill: number) {
  const trained = skill ? { why: 'skill', amount: skill } : undefined;
  return recast({ bonus: 0, reasons: trained ? [trained] : [], trained, routine: false });
}

export const zones: StoryRule = {
  /** After a standstill both try again, so the odds are those of the first roll that is not a tie. */
  contest(gm, { pilot }, terms, skill, tell) {
    const { parts } = gm.rules;
    const opposed = (bonus = terms.bonus) => ({ ...terms, bonus, against: termsOf(skill) });
    const wins = parts.chance(opposed(), SUCCESS);
    const settled = 1 - (parts.chance(opposed(terms.bonus + 1), SUCCESS) - wins);
    return {
      chance: wins / settled,
      critical: parts.chance(opposed(), CRITICAL) / settled,
      roll() {
        for (let other: string | undefined; ; ) {
          const roll = tell(parts.roll(gm, opposed(), SUCCESS));
          if (!isTie(roll, parts.lowestFace)) return roll;
          other ??= personFacing(gm, pilot);
          gm.table.emit({ type: 'note', text: 'A standstill: neither gives way, and both try again.' });
          gainFeeling(gm.table, gm.dice, pilot, other, 'It sticks');
        }
      },
    };
  },
};
