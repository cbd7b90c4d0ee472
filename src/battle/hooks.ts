import type { Area } from '../board/area.ts';
import type { Cell } from '../board/cell.ts';
import type { Cover } from '../board/terrain.ts';
import type { Tags, Weapon } from '../content/schema/mechs.ts';
import type { DamageType, MechStat } from '../content/vocabulary.ts';
import type { Reason, Roll, Terms } from '../dice/check.ts';
import type { Option } from '../dice/table.ts';
import type { Gear, GearCondition, Stats } from '../mech/machine.ts';
import type { Cost } from './effect.ts';
import type { MoveKind } from './events.ts';
import type { Status, Unit } from './unit.ts';

/** In every payload `unit` is whoever acts, `target` whoever it is done to, and `gear` what it is done with. */
interface Act {
  readonly unit: Unit;
}
interface Deed extends Act {
  readonly target: Unit;
}
/** Something that may have no author. */
interface Blow {
  readonly unit?: Unit;
  readonly target: Unit;
}

/** A weapon as it works right now. Rams, grapples, Invasions and bare hands have one too. */
export interface Profile extends Act {
  readonly gear?: Gear;
  readonly mode?: string;
  name: string;
  kind: 'ranged' | 'melee' | 'tech';
  weapon?: Weapon['kind'];
  size?: Weapon['size'];
  /** 0 for a melee weapon, which reaches as far as its threat. */
  range: number;
  threat: number;
  area?: Area;
  damage: string;
  type: DamageType;
  tags: Tags;
  /** It reaches further than this, but less surely. */
  easyRange?: number;
  /** Why it cannot be used just now. */
  fault?: string;
}

/** Separate damage of the attack's type to its target, after any hit or only one that totals 20 or more. */
export interface Sequel {
  readonly damage: string;
  readonly twentyPlus?: boolean;
}

export interface Attack extends Deed {
  readonly gear?: Gear;
  readonly profile: Profile;
  /** The action behind it: `attack`, `overwatch`, `ram`, `grapple`, `invade`, or an effect's own. */
  readonly action: string;
  readonly mode?: string;
  readonly reaction: boolean;
  /** Another weapon on the mount has just fired at this target, so one-off benefits are spent. */
  readonly followUp: boolean;
  bonus: number;
  reasons: Reason[];
  defense: 'evasion' | 'eDefense';
  /** The total needed, filled in after `aim`. */
  threshold: number;
  /** What the target rolls, where it does. */
  against?: Terms;
  /** Raise it to obscure the target. Cover up to `ignoresCover` counts for nothing. */
  cover: Cover;
  ignoresCover: Cover;
  /** Settles it with no roll. */
  sure?: 'hit' | 'miss';
  /** What the log then says, if there is more to say than that. */
  verdict?: string;
  /** A d20 below this misses, whatever the total. */
  lowestFace: number;
  critical: 'never' | 'possible' | 'always';
  /** A hit also hurts a piece of the target's gear. */
  criticalDamage: boolean;
  /** More dice on a hit, and on a critical hit. */
  extra: string[];
  criticalExtra: string[];
  ap: boolean;
  /** The weapon's dice count as their average, rounded up. */
  averaged: boolean;
  /** A hit deals no extra dice and is never critical, whatever else says so. */
  harmless?: boolean;
  /** The part of the target that the attacker has picked, under rules that have parts. */
  part?: string;
  /** For the odds shown: an effect will roll a miss again, or follow a hit with damage of its own. */
  rerolled: boolean;
  sequels: Sequel[];
  /** For bots: what a hit gains besides damage, in HP. */
  worth: number;
  /** Set in `attacking` to lose the attack. */
  cancelled: boolean;
}

export interface Strike extends Attack {
  readonly roll?: Roll;
  readonly hit: boolean;
  readonly isCritical: boolean;
  readonly dealt: number;
}

/** Damage on its way: armor and `less` come off, it is halved and capped, and `burn` is added. */
export interface Harm extends Blow {
  readonly gear?: Gear;
  readonly attack?: Attack;
  /** It is what a Reliable weapon does on a miss. */
  readonly glancing?: boolean;
  readonly type: DamageType | 'burn' | 'heat';
  /** Not yet known in `resist`, which also serves previews. */
  amount: number;
  armor: number;
  less: number;
  halvings: number;
  /** The halvings take off only half of what they would. */
  shears?: boolean;
  cap: number;
  burn: number;
}

export interface Check extends Act {
  readonly stat: MechStat;
  /** `stabilize`, `hide`, `escape`, `hazard`, `burn`, `objective`, or an effect's own word. */
  readonly purpose: string;
  /** The opponent, or whoever forced it. */
  readonly target?: Unit;
  bonus: number;
  reasons: Reason[];
  /** Passes with no roll. */
  sure: boolean;
  /** Passes with no roll, unless anything gives it Difficulty. */
  sureIfEasy?: boolean;
  readonly against?: Terms;
}

export interface Gait extends Act {
  readonly boost: boolean;
  readonly size: number;
  flying: boolean;
  /** Cells flown for each point of movement. */
  flightPace: number;
  sureFooted: boolean;
  climbs: boolean;
  smashes: boolean;
  /** Dangerous terrain does nothing. */
  safe: boolean;
  passesEnemies: boolean;
  provokes: boolean;
  /** More movement to enter a cell; Infinity bars it. */
  tolls: ((cell: Cell) => number)[];
}

/** A `niche` one is seldom the reason to stand somewhere, so bots leave it out when they weigh moves.
 * One that says it is not ranks with the plain attack in previews. */
export type Mode = Option & { readonly niche?: boolean };

/** Hooks that work something out. They also serve previews and bots, so they change only their payload. */
export interface Shapes {
  stats: Act & { readonly stats: Stats };
  gait: Gait;
  /** The movement that each Boost adds. */
  stride: Act & { cells: number };
  profile: Profile;
  /** More ways to make an attack; the one picked is its `mode`. */
  modes: Deed & { readonly action: string; readonly weapons: readonly Gear[]; readonly options: Mode[] };
  aim: Attack;
  resist: Harm;
  /** The damage as a Brace would leave it. */
  brace: Harm;
  check: Check;
  /** Forbids an action, or changes what it costs. */
  price: Act & {
    readonly key: string;
    readonly action: string;
    readonly gear?: Gear;
    cost: Cost;
    heat: number;
    blocked?: string;
  };
  targeting: Deed & { readonly action: string; readonly tech: boolean; barred: boolean };
  /** `target` is whoever would be reacted to. */
  reaction: Act & {
    readonly target?: Unit;
    readonly kind: string;
    perTurn: number;
    perRound: number;
    barred: boolean;
  };
  /** For bots: what an action gains its taker, in HP, by some later result. Not moving at all is `stay`. */
  merit: Act & { readonly action: string; readonly target: Unit; worth: number };
  concealment: Act & { concealed: boolean };
  /** Whether the mech fights on when its pilot is out. */
  autopilot: Act & { engaged: boolean };
  stabilize: Act & { onSuccess: number; onFailure: number };
  /** Whether Stabilize can restore a disabled piece. */
  restorable: Act & { readonly piece: Gear; barred: boolean };
  repair: Act & { readonly job: 'heal' | 'mend' | 'restart'; cost: number; heals: number; payer: Unit };
}

/** Hooks on things that happen. Those ending in -ing come first, and may change or stop the thing. */
export interface Triggers {
  /** For each unit as it joins the battle, whether at the start or from the reserves. */
  battleStart: Act;
  roundStart: object;
  roundEnd: object;
  rest: object;
  turnStart: Act;
  turnEnd: Act;
  /** An order has been paid for, and is about to be carried out. */
  acting: Deed & { readonly key: string; readonly option?: string };
  acted: Deed & { readonly action: string; readonly gear?: Gear };
  /** After each step that ends in a free cell, and after a shove or teleport. */
  stepped: Act & { readonly from: Cell; readonly how: MoveKind; readonly provokes: boolean; stop: boolean };
  moved: Act & { readonly from: Cell; readonly path: readonly Cell[]; readonly how: MoveKind };
  shoving: Blow & { cells: number };
  /** A shoved unit met the terrain in `cell`, or the unit `into`. */
  collided: Blow & { readonly cell: Cell; readonly into?: Unit };
  attacking: Attack;
  /** The dice are down but not yet read: the time for re-rolls. */
  rolling: Act & { readonly target?: Unit; readonly attack?: Attack; readonly check?: Check; roll: Roll };
  /** No re-roll is left, and the total can still be changed. */
  rolled: Triggers['rolling'];
  /** A check's roll has been read and logged. */
  checked: Act & { readonly target?: Unit; readonly check: Check; readonly roll: Roll };
  hit: Strike;
  missed: Strike;
  /** After `hit` or `missed`. */
  attacked: Strike;
  /** Once for each shot, after all of its targets. */
  fired: Act & {
    readonly gear?: Gear;
    readonly profile: Profile;
    readonly at: Cell;
    readonly cells: readonly Cell[];
  };
  harming: Harm;
  harmed: Harm & { readonly dealt: number };
  heating: Blow & { amount: number };
  afflicting: Blow & { readonly status: Status; blocked: boolean };
  /** The target was knocked Prone in flight, and is now on the ground. */
  downed: Blow;
  hurting: Blow & { readonly piece: Gear; condition: GearCondition };
  breaching: Blow & { modifier: number };
  /** The target is now Disabled or Destroyed. */
  fell: Blow;
  /** The pilot, now `unit` in a hard suit, has left the mech `target`. */
  vacated: Deed;
  battering: { readonly unit?: Unit; readonly gear?: Gear; readonly cell: Cell; amount: number };
  /** Terrain with that much cover was destroyed. */
  wrecked: { readonly unit?: Unit; readonly gear?: Gear; readonly cell: Cell; readonly cover: Cover };
}

export type Hooks = Shapes & Triggers;
export type HookName = keyof Hooks;

/** Hooks about nobody in particular, which reach every effect's `own` handlers. */
export const COMMON_HOOKS: readonly HookName[] = ['roundStart', 'roundEnd', 'rest'];
