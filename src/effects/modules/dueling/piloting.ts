import { profileFault, wieldedProfiles } from '../../../battle/attack/profile.ts';
import { weaponsBearing } from '../../../battle/attack/shoot.ts';
import { tableDie } from '../../../battle/checks.ts';
import type { Action, Handlers, Mark, Self } from '../../../battle/effect.ts';
import type { Fight } from '../../../battle/fight.ts';
import { hurtGear } from '../../../battle/gear.ts';
import { keeper, recall, tally } from '../../../battle/memory.ts';
import { moveLeft, rooted } from '../../../battle/movement.ts';
import { enemiesOf } from '../../../battle/roster.ts';
import { statsOf } from '../../../battle/stats.ts';
import { addStatus } from '../../../battle/status.ts';
import { grantMove, turnOf } from '../../../battle/turn.ts';
import { has, statusOf, type Unit } from '../../../battle/unit.ts';
import type { GearCondition } from '../../../mech/machine.ts';
import { ACTION_WORTH, loseRound } from './combo.ts';
import { type Result, succeeds } from './dice.ts';
import {
  type Attribute,
  averageOf,
  type Duel,
  duelChance,
  duelingOf,
  handOf,
  MOVE_HEAT,
  moveFault,
  oddsOf,
  rollDuel,
} from './duel.ts';

/** A move that is rolled against a number, and needs no target. */
interface Feat extends Pick<Action, 'id' | 'text' | 'cost' | 'blocked'> {
  readonly name: string;
  readonly level: number;
  readonly attribute: Attribute;
  readonly threshold: number;
  settle(self: Self, result: Result): void;
  /** For bots: what each result would gain as things stand. */
  gains(self: Self): (result: Result) => number;
}

function actionOf({ level, attribute, threshold, settle, gains, ...action }: Feat): Action {
  const duel = ({ fight, unit }: Self): Duel => ({
    name: action.name,
    unit,
    hand: handOf(fight, unit, attribute),
    against: threshold,
    needs: 1,
  });
  return {
    ...action,
    heat: MOVE_HEAT,
    relevant: ({ fight, unit }) => duelingOf(fight, unit) >= level,
    blocked: (self) => moveFault(self.fight, self.unit) ?? action.blocked?.(self),
    options: (self) => [{ id: '', label: oddsOf(duel(self)) }],
    chance: (self) => duelChance(duel(self)),
    worth: (self) => averageOf(duel(self), gains(self)),
    perform: (self) => settle(self, rollDuel(self.fight, duel(self))),
  };
}

const ENGINE_DAMAGE = 'engine-damage';
const UNTIL_NEXT_TURN = { ends: 'turn-start', cause: 'dueling' } as const;

const hasBoosted = ({ fight, unit }: Self) => !!turnOf(fight, unit)?.boosts;
const pushed = (fight: Fight, unit: Unit) => keeper(fight, unit, 'envelope');

function hurtDrive({ fight, unit }: Self, condition: GearCondition): void {
  const drive = unit.gear.find(({ id, kind }) => kind === 'core' && id === 'drive');
  if (drive) hurtGear(fight, unit, drive, unit, condition);
}

/** For bots: a cell is worth something once the move is spent and there is still nobody to attack. */
function cellWorth({ fight, unit }: Self): number {
  const idle = enemiesOf(fight, unit).every((enemy) => !weaponsBearing(fight, unit, enemy).length);
  return idle && !moveLeft(fight, unit) ? 0.7 : 0;
}

const pushTheEnvelope: Feat = {
  id: 'push-the-envelope',
  name: 'Push the Envelope',
  text: 'In place of a Boost, Engineering against 5: +1 movement for each point over, up to your Speed. A fumble spends an action on a Boost, and may damage the drive.',
  cost: 'free',
  level: 2,
  attribute: 'engineering',
  threshold: 5,
  blocked: (self) => rooted(self.unit) ?? (hasBoosted(self) ? 'not in a turn with a Boost' : undefined),
  settle(self, result) {
    const { fight, unit } = self;
    const turn = turnOf(fight, unit);
    if (succeeds(result) || result.fumble) tally(pushed(fight, unit), 'turn');
    if (succeeds(result)) grantMove(fight, unit, Math.min(result.margin, statsOf(fight, unit).speed));
    if (!result.fumble || !turn) return;
    Object.assign(turn, { actions: Math.max(0, turn.actions - 1), boosts: turn.boosts + 1 });
    if (tableDie(fight, unit, 'drive damaged on 1-3') <= 3) hurtDrive(self, 'damaged');
  },
  gains(self) {
    // While it has an action left, a Boost goes further.
    const cell = turnOf(self.fight, self.unit)?.actions ? 0 : cellWorth(self);
    return ({ margin, fumble }) => (fumble ? -ACTION_WORTH : Math.max(0, margin) * cell);
  },
};

const augmentAgility: Feat = {
  id: 'augment-agility',
  name: 'Augment Agility',
  text: "Hull against 7: +1 Evasion and Agility until your next turn, with no attacks or Brace. Failure loses this round's actions; a fumble is -1 instead.",
  cost: 'protocol',
  level: 3,
  attribute: 'hull',
  threshold: 7,
  blocked: ({ unit }) => (has(unit, 'braced') ? 'not after a Brace' : undefined),
  settle({ fight, unit }, result) {
    if (result.fumble) addStatus(fight, unit, 'wallowing', UNTIL_NEXT_TURN);
    else if (succeeds(result)) addStatus(fight, unit, 'augmented', UNTIL_NEXT_TURN);
    else loseRound(fight, unit);
  },
  gains({ fight, unit }) {
    const lost = wieldedProfiles(fight, unit).some((profile) => !profileFault(profile))
      ? 2 * ACTION_WORTH
      : 0;
    return (result) => (succeeds(result) ? 2 : -1) - lost;
  },
};

const redlineTheEngine: Feat = {
  id: 'redline',
  name: 'Redline the Engine',
  text: 'After a Boost, Creativity against 7: +1 movement for each point over. Each point under comes off your Boosts until you rest, and a fumble destroys the drive.',
  cost: 'free',
  level: 3,
  attribute: 'creativity',
  threshold: 7,
  blocked: (self) => rooted(self.unit) ?? (hasBoosted(self) ? undefined : 'Boost first'),
  settle(self, { margin, fumble }) {
    const { fight, unit } = self;
    const value = (statusOf(unit, ENGINE_DAMAGE)?.value ?? 0) - margin;
    if (fumble) hurtDrive(self, 'destroyed');
    else if (margin > 0) grantMove(fight, unit, margin);
    else if (margin < 0) addStatus(fight, unit, ENGINE_DAMAGE, { ends: 'battle', cause: 'dueling', value });
  },
  gains(self) {
    const cell = cellWorth(self) * 2;
    return ({ margin, fumble }) => (fumble ? -10 : margin * (margin > 0 ? cell : 0.5));
  },
};

export const FEATS = [pushTheEnvelope, augmentAgility, redlineTheEngine].map(actionOf);

export const pilotingHooks: Handlers<Fight> = {
  price(fight, price) {
    if (price.action === 'boost' && recall(pushed(fight, price.unit), 'turn'))
      price.blocked = 'not after Push the Envelope';
  },
};

const maneuver = (change: number): Handlers => ({
  stats(_, { stats }) {
    stats.evasion += change;
    stats.agility += change;
  },
});

export const PILOTING_MARKS: Record<string, Mark> = {
  augmented: {
    name: 'Augmented',
    text: '+1 Evasion and Agility until its next turn. Meanwhile it cannot attack, target an enemy or Brace.',
    own: {
      ...maneuver(1),
      profile(_, profile) {
        profile.fault = 'no attacks while Augmented';
      },
      targeting({ unit }, targeting) {
        targeting.barred ||= targeting.target.side !== unit.side;
      },
      reaction(_, reaction) {
        reaction.barred ||= reaction.kind === 'brace';
      },
    },
  },
  wallowing: { name: 'Wallowing', text: '-1 Evasion and Agility until its next turn.', own: maneuver(-1) },
  [ENGINE_DAMAGE]: {
    name: 'Engine Damage',
    text: 'A Boost goes this many cells less, until a rest.',
    own: {
      stride({ unit }, stride) {
        stride.cells = Math.max(0, stride.cells - (statusOf(unit, ENGINE_DAMAGE)?.value ?? 0));
      },
    },
  },
};
