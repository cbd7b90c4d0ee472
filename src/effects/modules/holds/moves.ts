import { best } from '../../../basics/lists.ts';
import { tableDie } from '../../../battle/checks.ts';
import { dealDice } from '../../../battle/damage.ts';
import type { Fight } from '../../../battle/fight.ts';
import { slide } from '../../../battle/placing.ts';
import { choose } from '../../../battle/reactions.ts';
import { alliesOf, within } from '../../../battle/roster.ts';
import { addStatus } from '../../../battle/status.ts';
import { isActive, knownTo, type Unit } from '../../../battle/unit.ts';
import { statusCost } from '../../../battle/worth.ts';
import { cellsAround } from '../../../board/board.ts';
import { heading } from '../../../board/cell.ts';
import { HIT, hitPart, isIntact, PARTS, type Part, partWorth, strikeChosenPart } from '../shared/body.ts';
import { crash, isObstacle } from '../shared/collision.ts';
import { handsOf, lockLimbs, looseLimbs, partOption } from './limbs.ts';

export interface Clinch {
  readonly fight: Fight;
  readonly unit: Unit;
  readonly target: Unit;
}

export interface HoldMove {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly roll: number;
  /** The grapple goes on afterwards. */
  readonly holds: boolean;
  possible?(clinch: Clinch): boolean;
  worth(clinch: Clinch): number;
  perform(clinch: Clinch): void;
}

export const UPPER_HAND = 'upper-hand';

function floor({ fight, unit }: Clinch, victim: Unit, inSix = 6): void {
  if (isActive(victim) && (inSix === 6 || tableDie(fight, victim, `Prone on 1-${inSix}`) <= inSix))
    addStatus(fight, victim, 'prone', { by: unit });
}

const hurl = ({ fight, unit, target }: Clinch, cells: number) =>
  slide(fight, target, heading(unit, target), cells, unit);

const wallBeside = ({ fight, target }: Clinch) =>
  cellsAround(fight.board, target).find((cell) => isObstacle(fight, target, cell));

const friendBeside = ({ fight, unit, target }: Clinch) =>
  within(alliesOf(fight, target), target, 1).find((other) => knownTo(other, unit.side));

function wrench({ fight, unit, target }: Clinch, part: Part, damage: string): void {
  hitPart(fight, target, part, damage, { unit, type: 'kinetic' });
  if (isActive(target)) strikeChosenPart(fight, target, part, unit);
}

function pin(clinch: Clinch): void {
  const { fight, unit, target } = clinch;
  lockLimbs(fight, unit, target, handsOf(fight, unit));
  floor(clinch, target);
}

const proneWorth = ({ fight, target }: Clinch) => statusCost(fight, target, 'prone');
const lockWorth = ({ target }: Clinch) =>
  Math.max(0, ...looseLimbs(target).map((limb) => partWorth(target, limb))) * 0.7;
const pinWorth = (clinch: Clinch) => proneWorth(clinch) + lockWorth(clinch) * 1.2;

export const HOLD_MOVES: readonly HoldMove[] = [
  {
    id: 'shove',
    name: 'Shove',
    text: 'back 2; Prone on 3 in 6 if it strikes anything',
    roll: 1,
    holds: false,
    worth: () => 0.8,
    perform: (clinch) => hurl(clinch, 2) && floor(clinch, clinch.target, 3),
  },
  {
    id: 'ground',
    name: 'Go to ground',
    text: 'both Prone; +1 Accuracy on your next attack on it',
    roll: 1,
    holds: false,
    worth: (clinch) => proneWorth(clinch) + 0.7 - statusCost(clinch.fight, clinch.unit, 'prone'),
    perform(clinch) {
      const { fight, unit, target } = clinch;
      for (const one of [target, unit]) floor(clinch, one);
      if (isActive(unit)) addStatus(fight, unit, UPPER_HAND, { by: target, ends: 'battle' });
    },
  },
  {
    id: 'slam',
    name: 'Slam',
    text: `${HIT} against what is beside it`,
    roll: 2,
    holds: true,
    possible: (clinch) => (friendBeside(clinch) ?? wallBeside(clinch)) !== undefined,
    worth: (clinch) => (friendBeside(clinch) ? 6 : 3.5),
    perform(clinch) {
      const { fight, unit, target } = clinch;
      const [friend, wall] = [friendBeside(clinch), wallBeside(clinch)];
      if (friend) dealDice(fight, [target, friend], HIT, { unit, type: 'kinetic' });
      else if (wall !== undefined) crash(fight, target, wall, unit);
    },
  },
  {
    id: 'throw',
    name: 'Throw',
    text: 'back 3; Prone on 4 in 6, and anyone it strikes on 2 in 6',
    roll: 3,
    holds: false,
    worth: (clinch) => 1 + (proneWorth(clinch) * 4) / 6,
    perform(clinch) {
      const struck = hurl(clinch, 3)?.into;
      floor(clinch, clinch.target, 4);
      if (struck) floor(clinch, struck, 2);
    },
  },
  {
    id: 'lock',
    name: 'Joint lock',
    text: 'one limb held; on a d6 of 5 or 6, half that as damage',
    roll: 4,
    holds: true,
    possible: ({ target }) => looseLimbs(target).length > 0,
    worth: (clinch) => lockWorth(clinch) + 1,
    perform(clinch) {
      const { fight, unit, target } = clinch;
      const [limb] = lockLimbs(fight, unit, target, 1);
      const face = tableDie(fight, unit, 'joint lock');
      if (limb && face >= 5) wrench(clinch, limb, String(face >> 1));
    },
  },
  {
    id: 'pin',
    name: 'Pin',
    text: 'Prone, and one limb held for each free hand',
    roll: 5,
    holds: true,
    worth: pinWorth,
    perform: pin,
  },
  {
    id: 'crush',
    name: 'Crush',
    text: `a Pin, and ${HIT} to a part of its choice`,
    roll: 6,
    holds: true,
    worth: (clinch) => pinWorth(clinch) + 3.5,
    perform(clinch) {
      const { fight, unit, target } = clinch;
      pin(clinch);
      if (!isActive(target)) return;
      const parts =
        target.kind === 'mech' ? PARTS.filter((part) => isIntact(target, part)) : PARTS.slice(0, 1);
      const query = { kind: 'crushed', text: `${unit.name} crushes ${target.name}. Which part takes it?` };
      const options = parts.map((part) => partOption(target, part));
      const answer = choose(
        fight,
        target,
        query,
        options,
        best(parts, (part) => -partWorth(target, part)),
      );
      wrench(clinch, parts.find((part) => part === answer) ?? 'torso', HIT);
    },
  },
];
