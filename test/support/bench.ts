import { enemy, system, template, weapon } from '../../src/content/schema/mechs.ts';
import { CATALOGUE, createRules } from '../../src/effects/rulebook.ts';
import { arena } from './arena.ts';
import { content as shipped } from './sheets.ts';

const words = (name) => ({ name, text: 'For tests.' });
const GUN = { size: 'main', kind: 'rifle', range: 10, damage: '1d6', type: 'kinetic', licence: 'gms' };
const DUMMY = { letter: 'd', hp: 30, evasion: 10, speed: 4 };

export const BLADE = { kind: 'melee', range: undefined };

/** The game's content, with room for gear and classes made up on the spot. Each maker returns an id. */
export function workshop() {
  const content = { ...shipped };
  const catalogue = { ...CATALOGUE };
  let serial = 0;
  const maker =
    (shelf, schema, prefix, plain) =>
    ({ code, id = `test-${prefix}-${++serial}`, ...data } = {}) => {
      content[shelf] = {
        ...content[shelf],
        [id]: { id, ...schema.parse({ ...words(id), ...plain, ...data }) },
      };
      if (code) catalogue[`${prefix}:${id}`] = code;
      return id;
    };
  return {
    content,
    catalogue,
    gun: maker('weapons', weapon, 'weapon', GUN),
    system: maker('systems', system, 'system', { licence: 'gms' }),
    plan: maker('enemies', enemy, 'class', DUMMY),
    template: maker('templates', template, 'template', { cost: 1 }),
  };
}

/**
 * An arena whose gear no tuning will change. Everybody has a plain rifle (range 10, 1d6), unless a spec gives
 * `guns` (changes to that rifle, one mount each; a list shares a mount). `fitted` lists systems, whose `code`
 * is an effect. `plan` changes the dummy's class, and `elite` makes it tough. `classes` are there to be deployed.
 */
export function bench(drawing, specs = {}, { classes = [], ...options } = {}) {
  const shop = workshop();
  const arm = (guns) => guns.map((mount) => [mount].flat().map((gun) => shop.gun(gun)));
  for (const { guns = [{}], ...plan } of classes) shop.plan({ ...plan, weapons: arm(guns).flat() });
  const fit = (id, { guns = [{}], fitted = [], plan, elite, ...spec } = {}) => {
    const [mounts, systems] = [arm(guns), fitted.map((data) => shop.system(data))];
    if (!plan && id === id.toUpperCase()) return { ...spec, mounts, systems };
    const templates = elite ? [shop.template({ tough: true })] : [];
    return { ...spec, templates, class: shop.plan({ ...plan, weapons: mounts.flat(), gear: systems }) };
  };
  const ids = drawing.split(/\s+/).filter((id) => /^[a-z]$/i.test(id));
  const all = Object.fromEntries(ids.map((id) => [id, fit(id, specs[id])]));
  return arena(drawing, all, { ...options, rules: createRules(shop.content, [], shop.catalogue) });
}

/** A system with one free action, `act`, that runs rule code. */
export const gadget = (perform, more = {}) => ({
  code: { actions: [{ id: 'act', cost: 'free', perform, ...more }] },
});
