import { best, sum, times } from '../../../basics/lists.ts';
import type { Mark } from '../../../battle/effect.ts';
import type { Fight } from '../../../battle/fight.ts';
import { gearFault, weaponsOf } from '../../../battle/gear.ts';
import { holding, partnerOf, releaseHolds, takeHold } from '../../../battle/grapple.ts';
import type { Attack, Profile, Shapes, Strike } from '../../../battle/hooks.ts';
import { choose } from '../../../battle/reactions.ts';
import { endStatus } from '../../../battle/status.ts';
import { isActive, statusOf, type Unit } from '../../../battle/unit.ts';
import { distance } from '../../../board/cell.ts';
import { entry } from '../../../content/content.ts';
import type { Gear } from '../../../mech/machine.ts';
import type { Module } from '../../rulebook.ts';
import { handsOf, LIMB_MARKS } from './limbs.ts';
import { type Clinch, HOLD_MOVES, UPPER_HAND } from './moves.ts';

const HOLD = 'hold';

/** The sides of the die; 0 with no hand free. */
const dieOf = (fight: Fight, unit: Unit) => [0, 3, 6][handsOf(fight, unit)] ?? 8;

const canBeHeld = (unit: Unit, { kind }: Unit) =>
  kind === 'suit' || (unit.kind === 'mech' && (kind === 'mech' || kind === 'vehicle'));

/** The one weapon on a mount that makes the opening. */
const opener = (fight: Fight, weapons: readonly Gear[]) =>
  weapons.find((gear) => !gearFault(gear) && entry(fight.rules.content, 'weapons', gear.id).kind === 'melee');

function modes(fight: Fight, { unit, target, action, weapons, options }: Shapes['modes']): void {
  if (distance(unit, target) !== 1 || !canBeHeld(unit, target)) return;
  const sides =
    (action === 'unarmed' || (action === 'attack' && opener(fight, weapons))) && dieOf(fight, unit);
  if (sides) options.push({ id: HOLD, label: `Hold: no damage, but a d${sides} for a wrestling move` });
}

function profile(fight: Fight, used: Profile): void {
  const { unit, gear, mode, tags } = used;
  if (mode !== HOLD) return;
  const mount = weaponsOf(unit).filter((other) => other.mount === gear?.mount);
  if (gear && gear !== opener(fight, mount)) used.fault = 'a hold is a single attack';
  Object.assign(used, { damage: '0', area: undefined });
  Object.assign(tags, { burn: undefined, reliable: undefined, knockback: undefined });
}

const openMoves = (clinch: Clinch) => HOLD_MOVES.filter((move) => move.possible?.(clinch) ?? true);

function aim(fight: Fight, attack: Attack): void {
  if (attack.mode !== HOLD) return;
  const { unit, target } = attack;
  const clinch = { fight, unit, target };
  const moves = openMoves(clinch).map((move) => ({ roll: move.roll, worth: move.worth(clinch) }));
  const faces = times(dieOf(fight, unit), (index) => index + 1);
  const bestOn = (face: number) => Math.max(...moves.map(({ roll, worth }) => (roll <= face ? worth : 0)));
  attack.harmless = true;
  attack.worth += sum(faces, (face) => bestOn(face) / faces.length);
}

function hit(fight: Fight, { unit, target, mode }: Strike): void {
  const sides = mode === HOLD && dieOf(fight, unit);
  if (!sides || !isActive(unit) || !isActive(target) || distance(unit, target) > 1) return;
  const clinch = { fight, unit, target };
  const face = fight.dice.die(sides);
  fight.emit({ type: 'die', unit: unit.id, what: `hold (d${sides})`, face, total: face });
  const moves = openMoves(clinch).filter(({ roll }) => roll <= face);
  const query = {
    kind: HOLD,
    text: `${unit.name} has hold of ${target.name}, and rolled ${face}. Which move?`,
  };
  const options = moves.map(({ id, name, text }) => ({ id, label: `${name}: ${text}` }));
  const answer = choose(fight, unit, query, options, best(moves, (move) => move.worth(clinch))?.id);
  const move = moves.find(({ id }) => id === answer);
  if (!move) return;
  fight.emit({ type: 'action', unit: unit.id, name: move.name, target: target.id });
  const grips = () => holding(fight, unit, 'grapple') === target;
  if (move.holds && !grips()) takeHold(fight, unit, target, 'grapple');
  if (!move.holds && partnerOf(fight, unit) === target) releaseHolds(fight, unit);
  if (move.holds && !grips()) fight.emit({ type: 'note', text: `${target.name} cannot be held.` });
  else move.perform(clinch);
}

const isOnTop = ({ unit, target }: Attack) => statusOf(unit, UPPER_HAND)?.by === target.id;

const upperHand: Mark = {
  name: 'Upper Hand',
  text: '+1 Accuracy on its next attack on the one that it took to the ground.',
  own: {
    aim: ({ name }, attack) =>
      isOnTop(attack) && !attack.followUp && attack.reasons.push({ why: name, amount: 1 }),
    attacking: ({ fight, unit }, attack) => isOnTop(attack) && endStatus(fight, unit, UPPER_HAND),
  },
};

export const holds: Module = {
  text: 'Give up the damage of a melee hit to shove, slam, throw, lock, pin or crush.',
  hooks: { modes, profile, aim, hit },
  marks: { ...LIMB_MARKS, [UPPER_HAND]: upperHand },
};
