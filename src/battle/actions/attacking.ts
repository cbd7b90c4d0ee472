import { gather, groupBy, sum, unique } from '../../basics/lists.ts';
import { cellsAround, cellsWithin } from '../../board/board.ts';
import { type Cell, spot } from '../../board/cell.ts';
import { entry } from '../../content/content.ts';
import type { Gear } from '../../mech/machine.ts';
import { profileFault, reaches, unarmedProfile, weaponProfile } from '../attack/profile.ts';
import { type Aimed, cellsCovered, planShot, shoot } from '../attack/shoot.ts';
import type { Action, Offer, Order, Self } from '../effect.ts';
import type { Fight } from '../fight.ts';
import { reloadAll, unloaded, weaponsOf } from '../gear.ts';
import type { Profile } from '../hooks.ts';
import { offer } from '../orders.ts';
import { enemiesOf, occupant } from '../roster.ts';
import { canBatter } from '../terrain.ts';
import { isActive, isHelpless, type Unit } from '../unit.ts';
import { heatCost } from '../worth.ts';

/** One weapon as it would be used in a mode. */
type Arm = (self: Self, mode?: string) => Profile;

const aimedBy = (self: Self, order: Order): Aimed =>
  order.target === self.unit ? spot(order.cell) : order.target;

/** An Attack with everything on one mount that can reach. */
function volley(arms: readonly Arm[]): Omit<Action, 'id' | 'cost'> {
  const canFire = (self: Self, order: Order, profile: Profile) =>
    !profileFault(profile) && reaches(self.fight, profile, aimedBy(self, order));
  const ready = (self: Self, order: Order) =>
    arms.map((arm) => arm(self, order.option)).filter((profile) => canFire(self, order, profile));
  return {
    quiet: true,
    blocked(self) {
      const faults = arms.map((arm) => profileFault(arm(self)));
      return faults.every(Boolean) ? faults[0] : undefined;
    },
    allows: (self, order) => arms.some((arm) => canFire(self, order, arm(self, order.option))),
    attacks: (self, order) =>
      gather(ready(self, order), (profile, index) =>
        planShot(self.fight, profile, aimedBy(self, order), { followUp: index > 0 }),
      ),
    area: (self, order) =>
      unique(
        ready(self, order).flatMap((profile) => cellsCovered(self.fight, profile, aimedBy(self, order))),
      ),
    worth: (self, order) =>
      -heatCost(
        self.unit,
        sum(ready(self, order), (profile) => profile.tags.heat ?? 0),
      ),
    perform(self, order) {
      let followUp = false;
      for (const arm of arms) {
        if (!isActive(self.unit) || isHelpless(self.unit)) return;
        const profile = arm(self, order.option);
        if (!isActive(order.target) || !canFire(self, order, profile)) continue;
        shoot(self.fight, profile, aimedBy(self, order), { followUp });
        followUp = true;
      }
    },
  };
}

/** Cells worth a shot: where an area would catch an enemy, and terrain beside an enemy or the shooter. */
function groundTargets(self: Self, arms: readonly Arm[]): Cell[] {
  const { fight, unit } = self;
  const enemies = enemiesOf(fight, unit);
  const splash = Math.max(
    ...arms.map((arm) => arm(self).area).map((area) => (area?.shape === 'blast' ? area.size : area ? 1 : 0)),
  );
  const terrain = [unit, ...enemies]
    .flatMap((one) => cellsAround(fight.board, one))
    .filter((cell) => canBatter(fight, cell));
  const open = splash ? enemies.flatMap((enemy) => cellsWithin(fight.board, enemy, splash)) : [];
  return unique([...terrain, ...open]).filter((cell) => !occupant(fight, spot(cell), undefined, unit.side));
}

const ANY_ENEMY = { kind: 'enemy', blind: true } as const;

function mountName(weapons: readonly Gear[]): string {
  const names = unique(weapons.map((gear) => gear.name));
  return names.length < weapons.length ? `${weapons.length}x ${names[0]}` : names.join(' + ');
}

function mountActions(fight: Fight, weapons: readonly Gear[]): [attack: Action, bombard: Action] {
  const arms = weapons.map(
    (gear): Arm =>
      (self, mode) =>
        weaponProfile(self.fight, self.unit, gear, mode),
  );
  const superheavy = weapons.some(
    (gear) => entry(fight.rules.content, 'weapons', gear.id).size === 'superheavy',
  );
  const [cost, mount] = [superheavy ? 'long' : 'short', weapons[0]?.mount] as const;
  const common = volley(arms);
  const name = mountName(weapons);
  return [
    { id: 'attack', name, cost, mount, target: ANY_ENEMY, ...common },
    {
      id: 'bombard',
      name: `${name} at the ground`,
      cost,
      mount,
      target: { kind: 'cell', cells: (self) => groundTargets(self, arms) },
      sameAs: `attack.${mount}`,
      ...common,
    },
  ];
}

/** A unit's mounts never change, so their actions are made once. */
const mounted = new WeakMap<readonly Gear[], [key: string, action: Action][]>();

export function attackOffers(fight: Fight, unit: Unit): Offer[] {
  let actions = mounted.get(unit.gear);
  if (!actions) {
    actions = [...groupBy(weaponsOf(unit), (gear) => gear.mount)].flatMap(([mount, weapons]) =>
      mountActions(fight, weapons).map((action): [string, Action] => [`${action.id}.${mount}`, action]),
    );
    mounted.set(unit.gear, actions);
  }
  return actions.map(([key, action]) => offer(fight, unit, action, key));
}

export const unarmed: Action = {
  ...volley([({ fight, unit }, mode) => unarmedProfile(fight, unit, mode)]),
  id: 'unarmed',
  name: 'Unarmed Attack',
  cost: 'short',
  target: ANY_ENEMY,
  relevant: ({ unit }) => unit.kind === 'mech',
};

export const fullReload: Action = {
  id: 'reload',
  name: 'Full Reload',
  cost: 'short',
  blocked: ({ unit }) => (unloaded(unit).length ? undefined : 'everything is loaded'),
  perform: ({ fight, unit }) => reloadAll(fight, unit),
  worth: ({ unit }) => (unloaded(unit).length === weaponsOf(unit).length ? 4 : 2.5),
};
