import { plural } from '../../basics/text.ts';
import { checkChance, passes } from '../../battle/checks.ts';
import type { Self } from '../../battle/effect.ts';
import type { Fight } from '../../battle/fight.ts';
import { isWorking, setCondition } from '../../battle/gear.ts';
import type { Triggers } from '../../battle/hooks.ts';
import { onBoard } from '../../battle/unit.ts';
import type { Module } from '../rulebook.ts';
import { disableOn, gearOn } from './shared/body.ts';
import { faultOf, gearCount } from './shared/faults.ts';
import { woundOf } from './shared/wounds.ts';

const knockedOut = faultOf('knocked-out');
/** Round ends until a patch fails, and rounds of work done on a repair. */
const patched = gearCount('patched');
const worked = gearCount('worked');

const REPAIR_ROUNDS = 2;

function harmed(fight: Fight, harm: Triggers['harmed']): void {
  const { target, unit } = harm;
  const wound = woundOf(fight, harm);
  if (!wound || wound.read || !gearOn(target, wound.part).some(isWorking) || wound.face() > 2) return;
  const gear = disableOn(fight, target, wound.part, unit);
  if (gear?.condition !== 'disabled') return;
  knockedOut.begin(fight, target, gear);
  patched.set(fight, target, gear, 0);
  worked.set(fight, target, gear, 0);
}

function roundEnd(fight: Fight): void {
  for (const unit of fight.battle.units.filter(onBoard))
    for (const gear of unit.gear) {
      const left = patched.of(fight, unit, gear);
      if (!left) continue;
      patched.set(fight, unit, gear, left - 1);
      if (left > 1 || !isWorking(gear)) continue;
      fight.emit({ type: 'note', unit: unit.id, text: `${unit.name}'s patch gives out.` });
      setCondition(fight, unit, gear, 'disabled');
      knockedOut.begin(fight, unit, gear);
    }
}

const chance = ({ fight, unit }: Self) => checkChance(fight, unit, 'engineering', 'repair');

const patch = knockedOut.remedy({
  id: 'patch',
  name: 'Patch',
  text: 'Pass an Engineering check, and a piece knocked out by damage works for this round and 1d3 more.',
  cost: 'short',
  verb: 'the',
  chance,
  apply({ fight }, unit, gear) {
    if (!passes(fight, unit, 'engineering', 'repair') || gear.condition !== 'disabled') return;
    const rounds = fight.dice.die(3);
    knockedOut.end(fight, unit, gear);
    patched.set(fight, unit, gear, rounds + 1);
    const text = `The patch on ${gear.name} will hold for ${plural(rounds, 'more round')}.`;
    fight.emit({ type: 'note', unit: unit.id, text });
  },
  worth: (self, regained) => chance(self) * regained,
});

const rebuild = knockedOut.remedy({
  id: 'rebuild',
  name: 'Rebuild',
  text: "Work on a piece knocked out by damage: your own or, on foot, a neighbour's. From the second round of work, an Engineering check restores it for good.",
  cost: 'long',
  limit: 'round',
  verb: 'the',
  target: { kind: 'friend', range: 1, fallen: true },
  allows: ({ unit }, { target }) => target === unit || unit.kind === 'suit',
  chance,
  apply({ fight, unit }, target, gear) {
    const rounds = worked.of(fight, target, gear) + 1;
    worked.set(fight, target, gear, rounds);
    if (rounds < REPAIR_ROUNDS)
      fight.emit({ type: 'note', unit: unit.id, text: `${gear.name} needs one more round of work.` });
    else if (passes(fight, unit, 'engineering', 'repair') && gear.condition === 'disabled')
      knockedOut.end(fight, target, gear);
  },
  worth: (self, regained) => (chance(self) * regained) / REPAIR_ROUNDS,
});

export const disabling: Module = {
  text: 'Any hit may knock out a weapon or system, to be patched or rebuilt.',
  hooks: {
    ...knockedOut.hooks,
    harmed,
    roundEnd,
    rest(fight, event) {
      knockedOut.hooks.rest?.(fight, event);
      for (const unit of fight.battle.units) for (const gear of unit.gear) patched.set(fight, unit, gear, 0);
    },
  },
  actions: [patch, rebuild],
};
