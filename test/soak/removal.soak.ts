import { afterEach, describe, expect, TestRunner, test } from 'vitest';
import { RULES } from '../support/arena.ts';

// Runs the forced-dice tests, then runs them again with each rule of each piece of content taken out in turn.
const FILES = import.meta.glob('../effects/{skills,gms,ipsn,ssc,horus,ha,enemies,common}/*.test.ts');

const { abilities, content } = RULES;
const lookUp = abilities.get.bind(abilities);
/** The tests that put each ability on the board. */
const users = new Map();
const seen = new Set();

const passes = (task) =>
  Promise.resolve()
    .then(TestRunner.getTestFn(task))
    .then(
      () => true,
      () => false,
    );

describe('with every rule in place', async () => {
  abilities.get = (key) => seen.add(key) && lookUp(key);
  afterEach(async ({ task }) => {
    // A test that cannot be run twice would seem to notice every removal.
    if (await passes(task)) for (const key of seen) users.set(key, [...(users.get(key) ?? []), task]);
    seen.clear();
  });
  for (const load of Object.values(FILES)) await load();
});

function entryOf(key) {
  const [kind, id, rank] = key.split(/[:.]/);
  if (kind === 'trait' || kind === 'power') return content.frames[id][kind];
  if (kind === 'skill') return content.skills[id].ranks[rank - 1];
  return kind === 'class' ? content.enemies[id].trick : content[`${kind}s`][id];
}

/** Each of an ability's effects, its bonuses and its integrated gear, as a field to change. */
function partsOf(key) {
  const [ability, entry] = [lookUp(key), entryOf(key)];
  const without = (effect) => ability.effects.filter((other) => other !== effect);
  return [
    ...ability.effects.map((effect, index) => [`effect ${index + 1}`, ability, 'effects', without(effect)]),
    ...(entry.bonuses ? [['bonuses', entry, 'bonuses', undefined]] : []),
    ...['weapons', 'systems'].flatMap((gear) => (entry[gear]?.length ? [[gear, entry, gear, []]] : [])),
  ];
}

async function isMissed(key, [, holder, field, value]) {
  const kept = holder[field];
  holder[field] = value;
  try {
    for (const task of users.get(key) ?? []) if (!(await passes(task))) return true;
    return false;
  } finally {
    holder[field] = kept;
  }
}

test('some test fails without each rule', async () => {
  const parts = [...abilities.keys()].flatMap((key) => partsOf(key).map((part) => [key, part]));
  const unnoticed = [];
  for (const [key, part] of parts) if (!(await isMissed(key, part))) unnoticed.push(`${key} ${part[0]}`);
  const pieces = new Set(parts.map(([key]) => key)).size;
  console.log(`${parts.length} rules of ${pieces} pieces of content removed, ${unnoticed.length} unnoticed`);
  expect(unnoticed).toEqual([]);
});
