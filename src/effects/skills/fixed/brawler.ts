import type { Effect, Self } from '../../../battle/effect.ts';
import { holding, releaseHolds } from '../../../battle/grapple.ts';
import type { Attack } from '../../../battle/hooks.ts';
import { recall, remember } from '../../../battle/memory.ts';
import { addStatus } from '../../../battle/status.ts';
import { isActive, type Unit } from '../../../battle/unit.ts';
import { statusCost } from '../../../battle/worth.ts';
import type { Catalogue } from '../../catalogue.ts';
import { accuracy } from '../../common/phrases.ts';
import { untilNextTurn } from './common.ts';

const ARMS_LENGTH = 'arms-length';

const holds = ({ fight, unit }: Self, target: Unit) => holding(fight, unit, 'grapple') === target;
const atArmsLength = (attack: Attack) => attack.action === 'ram' && attack.mode === ARMS_LENGTH;

const holdAndLock: Effect = {
  own: { aim: (self, attack) => attack.action === 'grapple' && accuracy(self, attack, 1) },
  against: {
    check: (self, check) =>
      check.purpose === 'escape' && holds(self, check.unit) && accuracy(self, check, -1),
  },
};

/** A way to Ram, so that whatever else improves a Ram improves this one. */
const armsLength: Effect = {
  own: {
    modes(self, { action, target, options }) {
      if (action === 'ram' && holds(self, target))
        options.push({ id: ARMS_LENGTH, label: "Arm's Length: let go, and throw it" });
    },
    aim({ fight }, attack) {
      if (!atArmsLength(attack)) return;
      attack.sure = 'hit';
      attack.worth += statusCost(fight, attack.target, 'impaired');
    },
    attacking(self, attack) {
      if (!atArmsLength(attack)) return;
      releaseHolds(self.fight, self.unit);
      remember(self, 'turn', 1);
    },
    shoving(self, shove) {
      if (recall(self, 'turn')) shove.cells *= 2;
    },
    hit({ fight, unit }, strike) {
      if (atArmsLength(strike) && isActive(strike.target))
        addStatus(fight, strike.target, 'impaired', { ...untilNextTurn(unit), cause: ARMS_LENGTH });
    },
    acted: (self) => remember(self, 'turn', 0),
  },
};

/** The grapple ends before the throw, and its Vulnerable with it. */
const isLetGo = (attack: Attack) =>
  atArmsLength(attack) &&
  attack.target.statuses.every(({ id, cause }) => id !== 'vulnerable' || cause === 'grapple');

const sledgehammer: Effect = {
  own: {
    aim({ fight }, attack) {
      const { action, target } = attack;
      if ((action !== 'ram' && action !== 'grapple') || isLetGo(attack)) return;
      if (attack.critical === 'never') attack.critical = 'possible';
      if (action === 'grapple' && target.kind === 'mech')
        attack.worth += statusCost(fight, target, 'vulnerable');
    },
  },
  against: {
    // However the hold was taken. With the grapple as its cause, it ends when that does.
    afflicting({ fight, unit }, { status, unit: held }) {
      if (status.id === 'grappling' && (held?.kind === 'mech' || held?.kind === 'suit'))
        addStatus(fight, held, 'vulnerable', { ends: 'battle', cause: 'grapple', by: unit });
    },
  },
};

export const brawler: Catalogue = {
  'skill:brawler.1': holdAndLock,
  'skill:brawler.2': armsLength,
  'skill:brawler.3': sledgehammer,
};
