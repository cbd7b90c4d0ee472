import { expect } from 'vitest';
import { content } from '#content';
import { copy } from '../../src/basics/copy.ts';
import { findCommand, stepsOf } from '../../src/battle/commands.ts';
import { Fight } from '../../src/battle/fight.ts';
import { fieldOf } from '../../src/battle/figure.ts';
import { foldField } from '../../src/battle/fold.ts';
import { commandFor, legalOrders, offersOf } from '../../src/battle/orders.ts';
import { carryOut } from '../../src/battle/price.ts';
import { beginRest, restOffers } from '../../src/battle/rest.ts';
import { startBattle } from '../../src/battle/round.ts';
import { createUnit } from '../../src/battle/unit.ts';
import { BIOMES, OBJECTIVES } from '../../src/content/vocabulary.ts';
import { Dice, seededDice } from '../../src/dice/dice.ts';
import { createRules } from '../../src/effects/rulebook.ts';
import { musterRecruit, stageBattle } from '../../src/gm/encounter.ts';
import { acePilot } from '../../src/gm/people.ts';
import { buildMech } from '../../src/mech/build.ts';
import { tactician } from '../../src/tactics/tactician.ts';
import { expectSound } from './games.ts';

const PARTIES = new Set(['unit', 'target', 'gear', 'attack', 'into', 'payer', 'weapons', 'piece']);
const snapshot = ({ fight, unit, marker }, event) =>
  JSON.stringify([event, fight.ticks, fight.battle.turn, unit.memory, marker], (key, value) =>
    PARTIES.has(key) && typeof value === 'object'
      ? value?.id
      : typeof value === 'function'
        ? 'function'
        : value,
  );

/** The same effect, telling `fired` when a hook first changes something or an action is first taken. */
function watched(key, effect, fired) {
  const hook = (handler) => (self, event) => {
    const before = fired.has(key) ? undefined : snapshot(self, event);
    handler(self, event);
    if (before !== undefined && snapshot(self, event) !== before) fired.add(key);
  };
  const hooks = (handlers = {}) =>
    Object.fromEntries(Object.entries(handlers).map(([name, handler]) => [name, hook(handler)]));
  const action = (one) => ({ ...one, perform: (self, order) => fired.add(key) && one.perform(self, order) });
  const scopes = ['own', 'against', 'with', 'any'].map((scope) => [scope, hooks(effect[scope])]);
  return {
    ...effect,
    ...Object.fromEntries(scopes),
    actions: effect.actions?.map(action),
    restActions: effect.restActions?.map(action),
  };
}

const isLive = (effect) =>
  ['own', 'against', 'with', 'any', 'actions', 'restActions'].some((part) => effect[part]);

/** The game's rules with every effect watched, and the keys of all that could fire. */
export function watchedRules() {
  const rules = createRules(content);
  const fired = new Set();
  const keys = [];
  const watch = (key, effect) => {
    if (isLive(effect)) keys.push(key);
    return watched(key, effect, fired);
  };
  const abilities = new Map(
    [...rules.abilities].map(([key, ability]) => [
      key,
      { ...ability, effects: ability.effects.map((effect, index) => watch(`${key}#${index}`, effect)) },
    ]),
  );
  const table = (kind, effects) =>
    new Map([...effects].map(([id, effect]) => [id, watch(`${kind}:${id}`, effect)]));
  return {
    rules: {
      ...rules,
      abilities,
      marks: table('mark', rules.marks),
      markers: table('marker', rules.markers),
    },
    fired,
    keys,
  };
}

const ids = (shelf, keep = () => true) =>
  Object.values(content[shelf])
    .filter(keep)
    .map(({ id }) => id);
const SHELVES = {
  frames: ids('frames'),
  weapons: ids('weapons', (weapon) => weapon.licence),
  systems: ids('systems', (system) => system.licence),
  cores: ids('cores'),
  skills: ids('skills'),
  enemies: ids('enemies', (enemy) => enemy.cost),
  templates: ids('templates'),
};

/** Deals every piece of content in turn, mixed with more of whatever `wanted` says has yet to fire. */
export function dealer(dice, wanted) {
  const dealt = {};
  return (shelf) => {
    const pile = SHELVES[shelf];
    const needed = pile.filter((id) => wanted(id));
    if ((dealt[shelf] ?? 0) >= pile.length && needed.length && dice.chance(0.6)) return dice.pick(needed);
    dealt[shelf] = (dealt[shelf] ?? 0) + 1;
    return pile[dealt[shelf] % pile.length];
  };
}

/** Loadouts here ignore mounts and hard points, so that few battles cover much. */
function loadedPilot(dice, deal, id) {
  const some = (shelf, count) => [...new Set(Array.from({ length: count }, () => deal(shelf)))];
  const pilot = acePilot(content, dice, id, deal('frames'), 2);
  const own = dice.chance(0.5) ? pilot.loadout : { mounts: [], systems: [] };
  const mounts = [
    ...own.mounts,
    ...some('weapons', 2).map((weapon) =>
      dice.chance(0.3) && content.weapons[weapon].size === 'auxiliary' ? [weapon, weapon] : [weapon],
    ),
  ];
  const skills = Object.fromEntries(some('skills', 3).map((skill) => [skill, 3]));
  return {
    ...pilot,
    skills,
    cores: some('cores', 1),
    loadout: { mounts, systems: [...new Set([...own.systems, ...some('systems', 3)])] },
  };
}

/** Mostly the tactician, so that there is a real fight; sometimes anything legal, so that everything is tried. */
function pickCommand(fight, dice) {
  const { acting } = fight;
  if (!acting || !dice.chance(0.3)) return tactician(fight);
  for (const offer of dice.draw(offersOf(fight, acting))) {
    const orders =
      ['overload', 'dismount', 'eject', 'shut-down'].includes(offer.key) && dice.chance(0.9)
        ? []
        : legalOrders(offer);
    if (orders.length) return commandFor(offer, dice.pick(orders));
  }
  return stepsOf(fight)[0].id;
}

/** One battle and the rest after it, checked after every command. */
export function brawl(rules, seed, deal) {
  const dice = seededDice(seed, 'brawl');
  const pilots = ['p1', 'p2', 'p3', 'x1'].map((id) => loadedPilot(dice, deal, id));
  const mech = (pilot, side) =>
    createUnit(buildMech(content, pilot), {
      id: pilot.id,
      name: pilot.id,
      tag: pilot.id,
      side,
      pilot: pilot.id,
      at: 0,
    });
  const recruit = () => ({ id: deal('enemies'), templates: dice.chance(0.3) ? [deal('templates')] : [] });
  const battle = stageBattle(content, {
    ...{
      seed,
      biome: dice.pick(BIOMES),
      objective: dice.pick(OBJECTIVES),
      level: 2,
      budget: 0,
      doctrine: {},
      edges: ['forward'],
    },
    squad: pilots.slice(0, 3).map((pilot) => mech(pilot, 'squad')),
    aces: [
      mech(pilots[3], 'enemy'),
      ...[4, 5, 6, 7].map((number) => musterRecruit(content, recruit(), dice.pick([0, 5]), number)),
    ],
  });
  let events = [];
  const ask = (question) => (dice.chance(0.6) ? question.advice : dice.pick(question.options).id);
  const fight = new Fight(
    battle,
    rules,
    { emit: (event) => events.push(event), ask, dice: (stream) => new Dice(stream) },
    pilots,
  );
  const field = copy(fieldOf(fight));
  startBattle(fight);
  for (let commands = 0; !battle.outcome; commands++) {
    const command = pickCommand(fight, dice);
    const context = `seed ${seed}, ${fight.acting?.modelName}: ${command}`;
    if (commands > 2000) throw new Error(`The battle does not end (${context})`);
    const run = findCommand(fight, command);
    if (!run) throw new Error(`A listed command is refused (${context})`);
    run();
    expectSound(battle, context);
  }
  for (const event of events) if (event.only !== 'enemy') foldField(field, event);
  expect(field, `the folded picture, seed ${seed}`).toEqual(fieldOf(fight));
  events = [];
  Object.assign(battle, {
    round: 0,
    turn: undefined,
    units: battle.units.filter((unit) => /^p\d$/.test(unit.id)),
  });
  fight.relisten();
  beginRest(fight);
  for (const offer of restOffers(fight))
    for (const order of legalOrders(offer).slice(0, 1)) carryOut(offer, order);
  expectSound(battle, `the rest after seed ${seed}`);
}

/** Plays battles until every effect has done something, and returns those that never did. */
export function silentEffects(mostBattles, seed = 'cover') {
  const { rules, fired, keys } = watchedRules();
  const silent = () => keys.filter((key) => !fired.has(key));
  const deal = dealer(seededDice(seed, 'deal'), (id) => silent().some((key) => key.split(/[:.#]/)[1] === id));
  for (let battle = 0; battle < mostBattles && (battle < 12 || silent().length); battle++)
    brawl(rules, `${seed}-${battle}`, deal);
  return silent();
}
