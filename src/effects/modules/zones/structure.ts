import { best, sum } from '../../../basics/lists.ts';
import { capital } from '../../../basics/text.ts';
import { addRepairs } from '../../../battle/damage.ts';
import type { Action, Mark } from '../../../battle/effect.ts';
import type { Fight } from '../../../battle/fight.ts';
import { figureOf, isShown, type Segment } from '../../../battle/figure.ts';
import { isWorking, setCondition } from '../../../battle/gear.ts';
import { keeper, recall, remember } from '../../../battle/memory.ts';
import { addStatus, endStatuses } from '../../../battle/status.ts';
import { edit, isClass, type Unit } from '../../../battle/unit.ts';
import { gearOn, gearWorth, isIntact, lossOf, PARTS, type Part, partName } from '../shared/body.ts';
import { limbStructure, torsoStructure } from './conversion.ts';

/** The torso's Structure is the unit's HP. This is the rest. */
interface Limbs {
  readonly most: number;
  readonly left: Readonly<Partial<Record<Part, number>>>;
}

const limbsOf = (unit: Unit) => unit.notes?.zones as Limbs | undefined;

const BODIES: Partial<Record<Unit['kind'], readonly Part[]>> = { mech: PARTS, vehicle: ['torso', 'legs'] };

const partsOf = (unit: Unit) => (limbsOf(unit) && BODIES[unit.kind]) ?? PARTS.slice(0, 1);

export const intactParts = (unit: Unit) => partsOf(unit).filter((part) => isIntact(unit, part));

export const nameOfPart = ({ kind }: Unit, part: Part) =>
  kind === 'mech' ? partName(part) : part === 'legs' ? 'drive' : 'body';

export const structureOf = (unit: Unit, part: Part) =>
  part === 'torso' ? unit.hp : (limbsOf(unit)?.left[part] ?? limbsOf(unit)?.most ?? 0);

export function diagram(unit: Unit): Segment[] | undefined {
  const limbs = limbsOf(unit);
  return (
    limbs &&
    partsOf(unit).map((part) => ({
      name: nameOfPart(unit, part),
      ...(part === 'torso' ? { most: unit.stats.hp } : { most: limbs.most, left: structureOf(unit, part) }),
      slots: gearOn(unit, part).map(({ slot }) => slot),
    }))
  );
}

function setLimbs(fight: Fight, unit: Unit, zones: Limbs): void {
  edit(unit).notes = { ...unit.notes, zones };
  fight.emit({ type: 'appeared', unit: unit.id, figure: figureOf(fight, unit), how: 'changed' });
}

export function setStructure(fight: Fight, unit: Unit, part: Part, value: number): void {
  const limbs = limbsOf(unit);
  if (limbs && value !== structureOf(unit, part))
    setLimbs(fight, unit, { ...limbs, left: { ...limbs.left, [part]: value } });
}

/** Gives its parts to each machine that has none yet. */
export function assemble(fight: Fight): void {
  for (const unit of fight.battle.units) {
    if (limbsOf(unit) || !BODIES[unit.kind]) continue;
    const most = limbStructure(unit);
    if (unit.side === 'enemy' && isClass(unit)) {
      const hp = torsoStructure(unit);
      Object.assign(edit(unit), {
        hp: Math.ceil((hp * unit.hp) / unit.stats.hp),
        stats: { ...unit.stats, hp },
      });
    }
    setLimbs(fight, unit, { most, left: {} });
  }
}

/** For bots, in HP: what its owner loses with a limb. */
export const valueOfPart = (unit: Unit, part: Part) =>
  0.5 + (part === 'legs' ? 3 : 0) + 1.5 * sum(gearOn(unit, part).filter(isWorking), gearWorth);

const guard = (fight: Fight, unit: Unit) => keeper(fight, unit, 'guard');

/** Where the target would take so much damage: on the part that it guards with, until that would go. */
export function placeFor(fight: Fight, unit: Unit, amount: number): Part {
  const parts = intactParts(unit);
  const guarding = PARTS[recall(guard(fight, unit), 'mission') - 1];
  if (guarding && parts.includes(guarding) && amount < structureOf(unit, guarding)) return guarding;
  const loss = (part: Part) => {
    const share = amount / Math.max(1, structureOf(unit, part));
    return (part === 'torso' ? 30 : valueOfPart(unit, part)) * (share < 1 ? share * 0.6 : 1);
  };
  return best(parts, (part) => -loss(part)) ?? 'torso';
}

/** " (Pistol, Knife)": what the player can see on a part. */
export function loadOf(unit: Unit, part: Part): string {
  const names = gearOn(unit, part).flatMap((gear) => (isShown(unit, gear) ? gear.name : []));
  return names.length ? ` (${names.join(', ')})` : '';
}

export const partLabel = (unit: Unit, part: Part) =>
  `${capital(nameOfPart(unit, part))}, ${structureOf(unit, part)} left${loadOf(unit, part)}`;

export const guardWith: Action = {
  id: 'guard',
  name: 'Guard',
  text: 'Say which part takes the hits that you place. You are still asked about a grave one.',
  cost: 'free',
  limit: 'turn',
  relevant: ({ unit }) => unit.pilot !== undefined && intactParts(unit).length > 1,
  options: ({ unit }) => intactParts(unit).map((part) => ({ id: part, label: partLabel(unit, part) })),
  perform: ({ fight, unit }, { option }) =>
    remember(guard(fight, unit), 'mission', PARTS.indexOf(option as Part) + 1),
};

const wentWithLimb = (fight: Fight, unit: Unit) => keeper(fight, unit, 'went-with-limb');

export function loseLimb(fight: Fight, unit: Unit, part: Part): void {
  const terms = { ends: 'never', cause: part } as const;
  fight.emit({ type: 'note', unit: unit.id, text: `${unit.name} loses its ${nameOfPart(unit, part)}.` });
  addStatus(fight, unit, lossOf(part), terms);
  if (part === 'legs') addStatus(fight, unit, 'crippled', terms);
  for (const gear of gearOn(unit, part)) {
    remember(wentWithLimb(fight, unit), 'mission', Number(gear.condition !== 'destroyed'), `.${gear.slot}`);
    setCondition(fight, unit, gear, 'destroyed');
  }
}

/** A rest makes good every limb that is still there. */
export function patchLimbs(fight: Fight): void {
  for (const unit of fight.battle.units)
    for (const part of intactParts(unit))
      if (part !== 'torso' && unit.state !== 'destroyed')
        setStructure(fight, unit, part, limbsOf(unit)?.most ?? 0);
}

const refit = (part: Part): Action => ({
  id: `refit-${part}`,
  name: `Refit the ${partName(part)}`,
  cost: 'free',
  relevant: ({ unit }) => unit.state === 'active',
  blocked: ({ unit }) => (unit.repairs ? undefined : 'it takes 1 repair, with 0 left'),
  worth: ({ unit }) => (part === 'legs' ? 20 : 2 * sum(gearOn(unit, part), gearWorth)),
  perform({ fight, unit }) {
    addRepairs(fight, unit, -1);
    endStatuses(fight, unit, ({ cause }) => cause === part);
    for (const gear of gearOn(unit, part))
      if (recall(wentWithLimb(fight, unit), 'mission', `.${gear.slot}`))
        setCondition(fight, unit, gear, 'working');
    patchLimbs(fight);
  },
});

export const LOSS_MARKS: Record<string, Mark> = Object.fromEntries(
  PARTS.slice(1).map((part) => [
    lossOf(part),
    {
      name: `No ${partName(part)}`,
      text: 'Whatever it carried has gone with it. At a rest, one repair brings it all back.',
      restActions: [refit(part)],
    },
  ]),
);
