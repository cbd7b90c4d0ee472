import { dismount, eject } from '../../../battle/actions/on-foot.ts';
import { tableDie } from '../../../battle/checks.ts';
import type { Action } from '../../../battle/effect.ts';
import { offer } from '../../../battle/orders.ts';
import { endStatus } from '../../../battle/status.ts';
import { statusOf } from '../../../battle/unit.ts';
import type { Module } from '../../rulebook.ts';
import { addStrain, isCrewed, strainCost } from '../shared/strain.ts';
import { isCritical, lastProfile } from './conversion.ts';
import { crewActions, keepToStation, workStation } from './crew.ts';
import { evade, noteRoll } from './evading.ts';
import { glosses } from './glosses.ts';
import { drawZones } from './map.ts';
import { forecast } from './odds.ts';
import { chance, recast, roll, standstill } from './rolls.ts';
import { sees } from './sight.ts';
import { movesOf, noteBoost, priceSpeed, reach, SPEED_MARKS } from './speeds.ts';
import { assemble, diagram, guardWith, LOSS_MARKS, patchLimbs } from './structure.ts';
import { lastAim, modes, resist } from './terms.ts';
import { blowOut, wound } from './wounds.ts';

/** More than a turn could ever use. */
const ANY_REPEATS = 99;

/** Whoever thinks of leaving the cockpit should know the stakes. */
const EXITS = [eject, dismount].map((exit) => ({ ...exit, toll: () => ({ text: 'a hit kills', cost: 0 }) }));

const fightOn: Action = {
  id: 'fight-on',
  name: 'Fight On',
  text: 'Take 1d6 strain to act although Stunned.',
  cost: 'free',
  whileHelpless: true,
  relevant({ unit }) {
    const stun = statusOf(unit, 'stunned');
    return !!stun && !stun.cause && isCrewed(unit);
  },
  worth({ fight, unit }) {
    const pilot = fight.pilotOf(unit);
    return pilot ? 6 - strainCost(pilot, 4) : 0;
  },
  perform({ fight, unit }) {
    endStatus(fight, unit, 'stunned');
    addStrain(fight, unit, tableDie(fight, unit, 'strain'));
  },
};

export const zones: Module = {
  text: 'Move by zones, do any two things, and take a sure half hit or roll for a full one on the part you like.',
  excludes: ['dueling', 'boosting', 'disabling', 'cockpit'],
  parts: (core) => ({
    roll,
    chance,
    recast,
    opposes: true,
    reach,
    sees,
    lastProfile,
    lastAim,
    forecast,
    wound,
    diagram,
    isCritical,
    newTurn(fight, unit) {
      const turn = core.newTurn(fight, unit);
      return { ...turn, actions: turn.actions + crewActions(unit), repeats: ANY_REPEATS };
    },
    offers(fight, unit) {
      const own = [...movesOf(fight, unit), ...EXITS].map((action) => offer(fight, unit, action));
      return [...core.offers(fight, unit).filter(({ key }) => own.every((one) => one.key !== key)), ...own];
    },
  }),
  vantage: (fight, from, target) => Number(sees(fight, from, target)),
  actions: [fightOn, guardWith],
  hooks: {
    battleStart: drawZones,
    roundStart: assemble,
    rest: patchLimbs,
    modes,
    resist,
    acting: workStation,
    acted: noteBoost,
    hit: noteRoll,
    missed: standstill,
    harming: evade,
    hurting: blowOut,
    price(fight, price) {
      priceSpeed(fight, price);
      keepToStation(fight, price);
    },
    checked(fight, checked) {
      noteRoll(fight, checked);
      standstill(fight, checked);
    },
  },
  marks: { ...SPEED_MARKS, ...LOSS_MARKS },
  glosses,
};
