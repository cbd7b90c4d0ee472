import { best } from '../../../basics/lists.ts';
import { gearOption, gearPicked } from '../../../battle/actions/electronics.ts';
import { tableDie } from '../../../battle/checks.ts';
import type { Fight } from '../../../battle/fight.ts';
import { isWorking, setCondition } from '../../../battle/gear.ts';
import { choose } from '../../../battle/reactions.ts';
import type { Unit } from '../../../battle/unit.ts';
import { gearWorth } from '../shared/body.ts';
import { faultOf, gearCount } from '../shared/faults.ts';
import { addStrain, strainCost } from '../shared/strain.ts';

export const malfunctions = faultOf('malfunction');
const mended = gearCount('mended');

/** A system while there is one, and then a weapon. What has been mended waits until nothing else is left. */
export function malfunction(fight: Fight, unit: Unit): void {
  const working = unit.gear.filter((gear) => gear.kind !== 'core' && isWorking(gear));
  if (working.every((gear) => mended.of(fight, unit, gear)))
    for (const gear of unit.gear) mended.set(fight, unit, gear, 0);
  const fresh = working.filter((gear) => !mended.of(fight, unit, gear));
  const systems = fresh.filter((gear) => gear.kind === 'system');
  // Two of a kind are no choice.
  const open = (systems.length ? systems : fresh).filter(
    (gear, index, all) => all.findIndex(({ id, uses }) => id === gear.id && uses === gear.uses) === index,
  );
  const least = best(open, (gear) => -gearWorth(gear));
  if (!least) return;
  fight.emit({ type: 'note', unit: unit.id, text: `${unit.name} fumbles, and something gives.` });
  const text = `${unit.name} rolls a natural 1. What malfunctions, until it is forced or mended?`;
  const options = open.map((gear) => gearOption(gear, 'The'));
  const answer = choose(fight, unit, { kind: 'malfunction', text }, options, gearOption(least, '').id);
  const gear = gearPicked(unit, answer) ?? least;
  setCondition(fight, unit, gear, 'disabled');
  malfunctions.begin(fight, unit, gear);
  // A rest mends it too, so it counts as mended unless it is forced first.
  mended.set(fight, unit, gear, 1);
}

export const force = malfunctions.remedy({
  id: 'force-malfunction',
  name: 'Force',
  text: 'Take 1d6 strain to make a malfunctioning weapon or system work again.',
  cost: 'free',
  verb: '1d6 strain to free the',
  relevant: ({ unit }) => unit.pilot !== undefined,
  apply({ fight }, unit, gear) {
    malfunctions.end(fight, unit, gear);
    mended.set(fight, unit, gear, 0);
    addStrain(fight, unit, tableDie(fight, unit, 'strain'));
  },
  worth({ fight, unit }, regained) {
    const pilot = fight.pilotOf(unit);
    return pilot ? regained - strainCost(pilot, 6) * 0.6 : 0;
  },
});

export const mend = malfunctions.remedy({
  id: 'mend-malfunction',
  name: 'Mend',
  text: 'On foot, end one malfunction on an adjacent friendly mech.',
  cost: 'short',
  verb: 'the',
  target: { kind: 'ally', range: 1, fallen: true },
  relevant: ({ unit }) => unit.kind === 'suit',
  apply: ({ fight }, target, gear) => malfunctions.end(fight, target, gear),
  worth: (_, regained) => regained,
});
