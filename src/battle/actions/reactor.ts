import { best, sum } from '../../basics/lists.ts';
import { average } from '../../dice/formula.ts';
import type { Option } from '../../dice/table.ts';
import type { Gear } from '../../mech/machine.ts';
import { checkChance, passes } from '../checks.ts';
import { addRepairs, heal } from '../damage.ts';
import type { Action, Self } from '../effect.ts';
import type { Fight } from '../fight.ts';
import { setCondition } from '../gear.ts';
import { addHeat, cool, overload, shutDown } from '../heat.ts';
import { keeper, recall, remember, tally } from '../memory.ts';
import { choose } from '../reactions.ts';
import { curable, endStatus, statusName } from '../status.ts';
import { grantActions, hasAttacked, turnOf } from '../turn.ts';
import { has, isOnFoot, type Unit } from '../unit.ts';
import { healingWorth, heatCost, statusBurden } from '../worth.ts';

const isMech = ({ unit }: Self) => unit.kind === 'mech';

export const repairTerms = (fight: Fight, unit: Unit, job: 'heal' | 'mend' | 'restart') =>
  fight.shape('repair', {
    unit,
    job,
    cost: job === 'restart' ? 2 : 1,
    heals: unit.stats.repairRate,
    payer: unit,
  });

interface Remedy extends Option {
  /** Only one remedy of each kind may be taken. */
  readonly kind: string;
  readonly worth: number;
  apply(): void;
}

function remedies({ fight, unit }: Self): Remedy[] {
  const list: Remedy[] = [];
  const add = (kind: string, id: string, label: string, worth: number, apply: () => void) =>
    list.push({ kind, id, label, worth, apply });
  const { cooling } = unit.stats;
  const { cost, heals, payer } = repairTerms(fight, unit, 'heal');
  if (unit.heat)
    add('cool', 'cool', `Cool by ${cooling}`, -heatCost(unit, -cooling), () => cool(fight, unit, cooling));
  if (unit.hp < unit.stats.hp && payer.repairs >= cost)
    add('repair', 'repair', `Spend a repair: +${heals} HP`, healingWorth(unit, heals), () => {
      addRepairs(fight, payer, -cost);
      heal(fight, unit, heals);
    });
  const restorable = (piece: Gear) =>
    piece.condition === 'disabled' && !fight.shape('restorable', { unit, piece, barred: false }).barred;
  for (const gear of unit.gear.filter(restorable))
    add('restore', `restore-${gear.slot}`, `Restore ${gear.name}`, gear.kind === 'system' ? 2 : 4, () =>
      setCondition(fight, unit, gear, 'working'),
    );
  for (const id of curable(fight, unit))
    add('end', `end-${id}`, `End ${statusName(fight.rules, id)}`, statusBurden(fight, id) / 2, () =>
      endStatus(fight, unit, id),
    );
  return list.sort((a, b) => b.worth - a.worth);
}

export const stabilize: Action = {
  id: 'stabilize',
  name: 'Stabilize',
  cost: 'long',
  relevant: ({ unit }) => !isOnFoot(unit),
  blocked: (self) => (remedies(self).length ? undefined : 'nothing to put right'),
  chance: ({ fight, unit }) => checkChance(fight, unit, 'engineering', 'stabilize'),
  worth: (self) => sum(remedies(self).slice(0, 2), (remedy) => remedy.worth) * 0.9,
  perform(self) {
    const { fight, unit } = self;
    const { onSuccess, onFailure } = fight.shape('stabilize', { unit, onSuccess: 2, onFailure: 1 });
    const taken: string[] = [];
    for (
      let left = passes(fight, unit, 'engineering', 'stabilize') ? onSuccess : onFailure;
      left > 0;
      left--
    ) {
      const open = remedies(self).filter((remedy) => !taken.includes(remedy.kind));
      const text = `Stabilize: what does ${unit.name} put right? (${left} left)`;
      // Repairs are scarce, so spending one is never done unasked.
      const skip =
        open.every((remedy) => remedy.kind === 'repair') && taken.length
          ? [{ id: 'done', label: 'Nothing more' }]
          : [];
      const options = [...open.map(({ id, label }) => ({ id, label })), ...(open.length ? skip : [])];
      const answer = choose(
        fight,
        unit,
        { kind: 'stabilize', text },
        options,
        best(open, (remedy) => remedy.worth)?.id,
      );
      const remedy = open.find(({ id }) => id === answer);
      if (!remedy) return;
      taken.push(remedy.kind);
      remedy.apply();
    }
  },
};

export const OVERCHARGE_HEAT = ['1', '1d3', '1d6', '1d6+4'];

const overcharges = (fight: Fight, unit: Unit) => keeper(fight, unit, 'overcharges');

/** Holds the next Overcharge to this step of the table, counted from 0, at most. */
export function capOvercharge(fight: Fight, unit: Unit, step: number): void {
  const count = overcharges(fight, unit);
  remember(count, 'mission', Math.min(step, recall(count, 'mission')));
}

const overchargeHeat = (fight: Fight, unit: Unit) =>
  OVERCHARGE_HEAT[recall(overcharges(fight, unit), 'mission')] ?? '1d6+4';

export const overcharge: Action = {
  id: 'overcharge',
  name: 'Overcharge',
  cost: 'free',
  limit: 'turn',
  relevant: ({ unit }) => unit.kind === 'mech' && unit.pilot !== undefined,
  options: ({ fight, unit }) => [
    { id: '', label: `one more action for ${overchargeHeat(fight, unit)} heat` },
  ],
  perform({ fight, unit }) {
    const heat = fight.dice.roll(overchargeHeat(fight, unit));
    tally(overcharges(fight, unit), 'mission');
    grantActions(fight, unit);
    addHeat(fight, unit, heat);
  },
  worth({ fight, unit }) {
    const fought = turnOf(fight, unit)?.actions === 0 && hasAttacked(fight, unit);
    return (fought ? 3 : 0) - heatCost(unit, Math.ceil(average(overchargeHeat(fight, unit))) + 1);
  },
};

export const powerDown: Action = {
  id: 'shut-down',
  name: 'Shut Down',
  cost: 'short',
  relevant: isMech,
  perform: ({ fight, unit }) => shutDown(fight, unit),
  worth: ({ unit }) => -heatCost(unit, -unit.heat) - 12,
};

export const restart: Action = {
  id: 'restart',
  name: 'Restart',
  cost: 'long',
  whileHelpless: true,
  relevant: ({ unit }) => has(unit, 'shut-down') && !has(unit, 'stunned'),
  perform: ({ fight, unit }) => endStatus(fight, unit, 'shut-down'),
  worth: () => 20,
};

export const overloadReactor: Action = {
  id: 'overload',
  name: 'Overload Reactor',
  cost: 'long',
  relevant: (self) => isMech(self) && self.unit.pilot !== undefined && !has(self.unit, 'overloading'),
  perform: ({ fight, unit }) => overload(fight, unit),
};
