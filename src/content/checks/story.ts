import { type Content, entries } from '../content.ts';
import type { Outcome, Scene } from '../schema/story.ts';
import { rolesIn, type Slots, textsIn, unfilled } from '../slots.ts';
import { ACTS, NAME_SLOTS, PERSON_SLOTS } from '../vocabulary.ts';
import type { Inspect, Inspector } from './fault.ts';

const EVERY_SLOT: Slots = Object.fromEntries([
  ...NAME_SLOTS.map((slot) => [slot, slot]),
  ...PERSON_SLOTS.map((slot) => [slot, { name: slot, pronoun: 'they' }]),
]);
/** Contracts and conflicts are told whoever is alive, so they cannot name a squadmate. */
const WORLD_SLOTS: Slots = {
  ...EVERY_SLOT,
  mate: undefined,
  captive: undefined,
  fallen: undefined,
  doer: undefined,
  there: undefined,
  about: undefined,
  collateral: undefined,
};

/** Commands that every scene has of its own. */
const RESERVED = ['auto', 'else', 'accept', 'back', 'continue'];

function outcomesOf(scene: Scene): [Outcome, PropertyKey[]][] {
  const ways = scene.options.map((option, index) => ({ ...option, path: ['options', index] }));
  return [...ways, { ...scene.improvised, critical: undefined, path: ['improvised'] }].flatMap((way) =>
    (['success', 'failure', 'critical'] as const).flatMap((key): [Outcome, PropertyKey[]][] =>
      way[key] ? [[way[key], [...way.path, key]]] : [],
    ),
  );
}

function checkSlots(inspector: Inspector, piece: object, slots: Slots): void {
  for (const [text, path] of textsIn(piece))
    for (const slot of unfilled(text, slots))
      inspector.fault(path, `{${slot}} is not a slot that can be filled here`);
}

function checkOutcomes(inspector: Inspector, scene: Scene): void {
  const battleAhead = scene.slot === 'approach' || scene.slot === 'interlude';
  for (const [outcome, path] of outcomesOf(scene)) {
    if (outcome.edges.length && !outcome.because)
      inspector.fault(path, 'edges need a "because" for the battle to open with');
    if (!battleAhead && (outcome.alarm || outcome.noRest || outcome.damage || outcome.repairs))
      inspector.fault(
        path,
        `alarm, damage, repairs and noRest would change nothing in a ${scene.slot} scene`,
      );
    for (const kind of ['bond', 'asset'] as const)
      inspector.allExist([...path, kind, 'fields'], 'fields', outcome[kind]?.fields ?? []);
    inspector.exists([...path, 'expertise', 'field'], 'fields', outcome.expertise?.field);
    inspector.speciality([...path, 'expertise'], outcome.expertise?.field, outcome.expertise?.speciality);
  }
}

function checkOptions(inspector: Inspector, scene: Scene, awarded: Set<string>): void {
  scene.options.forEach(({ id, check, needs, failure, critical }, index) => {
    const at = (...path: PropertyKey[]) => ['options', index, ...path];
    if (RESERVED.includes(id) || scene.options.findIndex((other) => other.id === id) < index)
      inspector.fault(at('id'), `the id "${id}" is already taken`);
    if (check && !failure) inspector.fault(at(), 'an option with a check needs a failure outcome');
    if (!check && (failure || critical)) inspector.fault(at(), 'an option with no check can only succeed');
    if (check && !check.field === !check.mech)
      inspector.fault(at('check'), 'give either a field or a mech stat');
    if (check?.mech && (check.dangerous || check.lethal))
      inspector.fault(at('check'), 'only a check outside the mech can be dangerous');
    inspector.exists(at('check', 'field'), 'fields', check?.field);
    inspector.speciality(at('check', 'speciality'), check?.field, check?.speciality);
    inspector.allExist(at('check', 'items'), 'items', check?.items ?? []);
    inspector.exists(at('needs', 'background'), 'backgrounds', needs?.background);
    inspector.exists(at('needs', 'trait'), 'traits', needs?.trait);
    inspector.exists(at('needs', 'item'), 'items', needs?.item);
    for (const kind of ['bond', 'asset', 'flag'] as const)
      if (needs?.[kind] && !awarded.has(`${kind} ${needs[kind]}`))
        inspector.fault(at('needs', kind), `no scene awards the ${kind} "${needs[kind]}"`);
  });
  if (scene.options.filter((option) => !option.needs && !option.by).length < 2)
    inspector.fault(['options'], 'at least two options must be open to anybody');
}

function checkConditions(inspector: Inspector, scene: Scene, awarded: Set<string>): void {
  const { when } = scene;
  for (const key of ['flags', 'unless'] as const)
    for (const flag of when[key])
      if (!awarded.has(`flag ${flag}`))
        inspector.fault(['when', key], `no scene remembers the flag "${flag}"`);
  inspector.allExist(['when', 'conflicts'], 'conflicts', when.conflicts);
  const roles = rolesIn(scene);
  inspector.exists(['when', 'arc', 'voice'], 'voices', when.arc?.voice);
  for (const kind of ['bond', 'asset'] as const)
    if (when[kind] && !awarded.has(`${kind} ${when[kind]}`))
      inspector.fault(['when', kind], `no scene awards the ${kind} "${when[kind]}"`);
  const rival = when.facts.some((fact) => fact.startsWith('rival-'));
  const needs: [role: string, met: unknown, what: string][] = [
    ['captive', when.facts.includes('captive'), 'the fact "captive"'],
    ['fallen', when.facts.includes('bereaved') || when.flags.length, 'the fact "bereaved", or a flag'],
    ['rival', rival, 'one of the rival facts'],
    ['rivalmech', rival, 'one of the rival facts'],
    ['doer', when.flags.length, 'a flag'],
    ['there', when.flags.length, 'a flag'],
    ['about', when.feeling, 'a feeling'],
    ['collateral', when.collateral, 'collateral: true'],
  ];
  for (const [role, met, what] of needs)
    if (roles.has(role) && !met) inspector.fault(['when'], `a scene that names {${role}} needs ${what}`);
  for (const [outcome, path] of outcomesOf(scene)) {
    if (outcome.rival && !rival)
      inspector.fault(path, "only a scene with a rival fact can decide the rival's fate");
    if (outcome.want && when.arc?.step !== ACTS)
      inspector.fault(path, 'only the last step of an arc can end a want');
    if (outcome.settle && !awarded.has(`debt ${outcome.settle}`))
      inspector.fault(path, `no scene remembers a debt under the flag "${outcome.settle}"`);
    if (outcome.lose && !awarded.has(`bond ${outcome.lose}`) && !awarded.has(`asset ${outcome.lose}`))
      inspector.fault(path, `no scene awards a Bond or Asset "${outcome.lose}"`);
  }
  const conditional = Object.values(when).some((part) => (Array.isArray(part) ? part.length : part));
  if (scene.fallback && (roles.has('mate') || conditional))
    inspector.fault(['fallback'], 'a fallback must always fit: no conditions and no {mate}');
}

export function checkStory(content: Content, inspect: Inspect): void {
  const scenes = entries(content, 'scenes');
  const awarded = new Set(
    scenes
      .flatMap(outcomesOf)
      .flatMap(([{ bond, asset, remember }]) => [
        `bond ${bond?.id}`,
        `asset ${asset?.id}`,
        `flag ${remember?.flag}`,
        `debt ${remember?.debt && remember.flag}`,
      ]),
  );
  for (const scene of scenes) {
    const inspector = inspect('scenes', scene.id);
    checkSlots(inspector, scene, EVERY_SLOT);
    checkConditions(inspector, scene, awarded);
    checkOptions(inspector, scene, awarded);
    checkOutcomes(inspector, scene);
  }
  for (const piece of entries(content, 'conflicts'))
    checkSlots(inspect('conflicts', piece.id), piece, WORLD_SLOTS);
  for (const piece of entries(content, 'contracts'))
    checkSlots(inspect('contracts', piece.id), piece, {
      ...WORLD_SLOTS,
      captive: piece.rescue ? EVERY_SLOT.captive : undefined,
    });
  for (const shelf of ['voices', 'chatter'] as const)
    for (const piece of entries(content, shelf))
      checkSlots(inspect(shelf, piece.id), piece, { ...WORLD_SLOTS, mate: EVERY_SLOT.mate });
}
