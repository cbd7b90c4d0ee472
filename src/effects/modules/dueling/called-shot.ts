import { best } from '../../../basics/lists.ts';
import { dealDice } from '../../../battle/damage.ts';
import type { Fight } from '../../../battle/fight.ts';
import { hurtGear, isWorking } from '../../../battle/gear.ts';
import type { Strike } from '../../../battle/hooks.ts';
import { choose } from '../../../battle/reactions.ts';
import { addStatus } from '../../../battle/status.ts';
import type { Unit } from '../../../battle/unit.ts';
import { statusCost } from '../../../battle/worth.ts';
import type { Gear } from '../../../mech/machine.ts';
import { HIT } from '../shared/body.ts';
import { addStrain, isCrewed } from '../shared/strain.ts';

interface Call {
  readonly id: string;
  readonly label: string;
  /** 0 if there is nothing there to hit. */
  worth(fight: Fight, target: Unit): number;
  land(fight: Fight, strike: Strike): void;
}

function gearCall(id: string, name: string, kind: Gear['kind'], worth: number): Call {
  const working = (target: Unit) => target.gear.filter((gear) => gear.kind === kind && isWorking(gear));
  return {
    id,
    label: `${name}: a ${kind} is disabled`,
    worth: (_, target) => (working(target).length ? worth : 0),
    land(fight, { unit, target }) {
      const pieces = working(target);
      const piece = pieces.length > 1 ? fight.dice.pick(pieces) : pieces[0];
      if (piece) hurtGear(fight, target, piece, unit);
    },
  };
}

const CALLS: readonly Call[] = [
  {
    id: 'crew',
    label: `Crew: ${HIT} strain`,
    worth: (_, target) => (isCrewed(target) ? 2.5 : 0),
    land: (fight, { target }) => addStrain(fight, target, fight.dice.roll(HIT)),
  },
  {
    id: 'maneuver',
    label: 'Maneuver: Crippled for 1d3 turns',
    worth: (fight, target) => 2 * statusCost(fight, target, 'crippled'),
    land: (fight, { unit, target }) =>
      void addStatus(fight, target, 'crippled', { by: unit, lasts: fight.dice.die(3) - 1 }),
  },
  {
    id: 'structure',
    label: `Structure: ${HIT} more damage`,
    worth: (_, { hp }) => (hp <= 3 ? 6 : 3.5),
    land: (fight, { unit, target, profile }) =>
      dealDice(fight, [target], HIT, { unit, type: profile.type, ap: true }),
  },
  gearCall('fire-control', 'Fire Control', 'weapon', 4),
  gearCall('auxiliaries', 'Auxiliaries', 'system', 2),
];

export const callWorth = (fight: Fight, target: Unit) =>
  Math.max(...CALLS.map((call) => call.worth(fight, target)));

export function callShot(fight: Fight, strike: Strike): void {
  const { unit, target } = strike;
  const open = CALLS.filter((call) => call.worth(fight, target) > 0);
  const query = { kind: 'called-shot', text: `Called Shot: where does ${unit.name} hit ${target.name}?` };
  const options = open.map(({ id, label }) => ({ id, label }));
  const answer = choose(fight, unit, query, options, best(open, (call) => call.worth(fight, target))?.id);
  open.find(({ id }) => id === answer)?.land(fight, strike);
}
