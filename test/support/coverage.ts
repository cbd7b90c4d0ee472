import { expect } from 'vitest';
import { content } from '#content';
import { copy } from '../../src/basics/copy.ts';
import { best } from '../../src/basics/lists.ts';
import { findCommand, stepsOf } from '../../src/battle/commands.ts';
import { Fight } from '../../src/battle/fight.ts';
import { fieldOf } from '../../src/battle/figure.ts';
import { foldField } from '../../src/battle/fold.ts';
import { commandFor, effectOffers, isRelevant, legalOrders, offersOf } from '../../src/battle/orders.ts';
import { carryOut } from '../../src/battle/price.ts';
import { beginRest, restOffers } from '../../src/battle/rest.ts';
import { deploy, nearestRoom } from '../../src/battle/roster.ts';
import { startBattle } from '../../src/battle/round.ts';
import { addStatus } from '../../src/battle/status.ts';
import { createUnit } from '../../src/battle/unit.ts';
import { cellsWithin } from '../../src/board/board.ts';
import { BIOMES, OBJECTIVES } from '../../src/content/vocabulary.ts';
import { Dice, seededDice } from '../../src/dice/dice.ts';
import { createRules } from '../../src/effects/rulebook.ts';
import { musterRecruit, stageBattle } from '../../src/gm/encounter.ts';
import { acePilot } from '../../src/gm/people.ts';
import { buildMech } from '../../src/mech/build.ts';
import { greedy } from '../../src/tactics/greedy.ts';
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
function watchedRules(modules = []) {
  const rules = createRules(content, modules);
  const fired = new Set();
  const keys = [];
  const watch = (key, effect) => {
    if (isLive(effect)) keys.push(key);
    return watched(key, effect, fired);
  };
  // A status or a marker is dealt by dealing the ability that brings it.
  const sources = new Map();
  for (const [key, { effects }] of rules.abilities)
    for (const [index, { marks = {}, markers = {} }] of effects.entries()) {
      sources.set(`${key}#${index}`, key);
      for (const id of Object.keys(marks)) sources.set(`mark:${id}`, key);
      for (const id of Object.keys(markers)) sources.set(`marker:${id}`, key);
    }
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
    sources,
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
  drones: ids('enemies', (enemy) => enemy.kind === 'drone'),
};

const gearOf = (ability) => [...(ability?.weapons ?? []), ...(ability?.systems ?? [])];

/** What else comes with a piece of content: integrated gear, and a class's own. */
const BRINGS = {
  drones: (id) => content.enemies[id].weapons,
  frames: (id) => [content.frames[id].trait, content.frames[id].power].flatMap(gearOf),
  skills: (id) => content.skills[id].ranks.flatMap(gearOf),
  enemies: (id) => [
    ...content.enemies[id].weapons,
    ...content.enemies[id].gear,
    ...gearOf(content.enemies[id].trick),
  ],
};

/** Deals first, and in turn, whatever `wanted` says has yet to fire; then anything. */
function dealer(dice, wanted) {
  const dealt = new Map();
  return (shelf) => {
    const brings = (id) => [id, ...(BRINGS[shelf]?.(id) ?? [])];
    const needed = SHELVES[shelf].filter((id) => brings(id).some(wanted));
    const pile = dice.draw(needed.length && dice.chance(0.85) ? needed : SHELVES[shelf]);
    const id = best(pile, (one) => -(dealt.get(one) ?? 0));
    dealt.set(id, (dealt.get(id) ?? 0) + 1);
    return id;
  };
}

/** Some effects need a partner. Their own frame's kit holds it, so gear is often dealt inside that. */
function frameFor(dice, deal) {
  const shelf = dice.pick(['frames', 'frames', 'systems', 'weapons']);
  const id = deal(shelf);
  const licence = content[shelf][id].licence;
  return shelf === 'frames' ? id : (SHELVES.frames.find((frame) => frame === licence) ?? deal('frames'));
}

const BLADES = ids('weapons', ({ licence, kind, size }) => licence && kind === 'melee' && size === 'main');
const WINGS = ids('systems', ({ licence, bonuses }) => licence && bonuses?.flight);
const HABITS = ['invade', 'invade', 'ram', 'attack', 'attack', 'lock-on'];

/** Loadouts here ignore mounts and hard points, so that few battles cover much. */
function loadedPilot(dice, deal, id) {
  const some = (shelf, count) => [...new Set(Array.from({ length: count }, () => deal(shelf)))];
  const pilot = acePilot(content, dice, id, frameFor(dice, deal), 2);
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
    // Skills are written for kinds of pilot: the hacker, the flier, the one with a single blade.
    stats: { ...pilot.stats, systems: dice.pick([0, 6]) },
    habit: dice.pick(HABITS),
    loadout: {
      mounts: dice.chance(0.25) ? [[dice.pick(BLADES)]] : mounts,
      systems: [
        ...new Set([...own.systems, ...some('systems', 3), ...dice.draw(WINGS, dice.chance(0.25) ? 1 : 0)]),
      ],
    },
  };
}

/** Actions of whatever has yet to fire come first; then mostly greedy, so that there is a real fight; sometimes anything. */
function pickCommand(fight, dice, isSilent) {
  const { acting } = fight;
  if (!acting) return greedy(fight);
  const untried = dice.chance(0.7)
    ? effectOffers(fight, acting, 'actions').filter((offer) => isSilent(offer.self.key))
    : [];
  for (const offer of dice.draw(untried.filter(isRelevant))) {
    const orders = legalOrders(offer);
    const worth = (order) => offer.action.worth?.(offer.self, order) ?? 0;
    if (orders.length) return commandFor(offer, best(dice.draw(orders, 8), worth));
  }
  const habit = dice.chance(0.4) && fight.pilotOf(acting)?.habit;
  const habitual = habit ? offersOf(fight, acting).filter(({ action }) => action.id === habit) : [];
  const ways = habitual.flatMap((offer) => legalOrders(offer).map((order) => commandFor(offer, order)));
  if (ways.length) return dice.pick(ways);
  if (!dice.chance(0.35)) return greedy(fight);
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
function brawl(rules, seed, deal, isSilent = () => false) {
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
    seed,
    biome: dice.pick(BIOMES),
    objective: dice.pick(OBJECTIVES),
    level: 2,
    budget: 0,
    doctrine: {},
    edges: ['forward'],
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
  // Close, short and already hurt: the walk to the fight and the first scratches set nothing off.
  battle.objective = { ...battle.objective, rounds: 4, breaksAt: undefined };
  const [first] = battle.units;
  for (const unit of battle.units.filter((one) => one.kind !== 'object')) {
    if (unit.side === 'enemy')
      unit.at = nearestRoom(fight, unit, dice.pick(cellsWithin(battle.board, first, 6)));
    if (dice.chance(0.5)) for (const gear of unit.gear) gear.known ||= gear.kind === 'system';
    if (dice.chance(0.2)) addStatus(fight, unit, 'locked-on');
    if (dice.chance(0.4)) unit.hp = dice.between(1, unit.stats.hp);
    if (dice.chance(0.3)) unit.heat = dice.between(0, unit.stats.heatCap);
  }
  deploy(fight, first, deal('drones'), first.at);
  events = [];
  const field = copy(fieldOf(fight));
  startBattle(fight);
  for (let commands = 0; !battle.outcome; commands++) {
    const command = pickCommand(fight, dice, isSilent);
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
export function silentEffects(mostBattles, seed = 'cover', modules = []) {
  const { rules, fired, keys, sources } = watchedRules(modules);
  const silent = () => keys.filter((key) => !fired.has(key));
  let abilities = new Set();
  let pieces = new Set();
  const deal = dealer(seededDice(seed, 'deal'), (id) => pieces.has(id));
  for (let battle = 0; battle < mostBattles && silent().length; battle++) {
    abilities = new Set(silent().flatMap((key) => [key, sources.get(key) ?? key]));
    pieces = new Set([...abilities].map((key) => key.split(/[:.#]/)[1]));
    brawl(rules, `${seed}-${battle}`, deal, (key) => abilities.has(key));
  }
  return silent();
}
