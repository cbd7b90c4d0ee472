import { type Content, entries } from '../content.ts';
import type { DataEffect } from '../schema/effects.ts';
import type { Ability } from '../schema/mechs.ts';
import type { Inspect, Inspector } from './fault.ts';

function checkEffects(inspector: Inspector, path: PropertyKey[], effects: readonly DataEffect[]): void {
  effects.forEach((effect, index) => {
    if (effect.on !== 'use') return;
    const at = [...path, 'effects', index];
    inspector.exists([...at, 'deploy'], 'enemies', effect.deploy);
    if (effect.deploy && effect.target !== 'cell') inspector.fault(at, 'deploying needs "target: cell"');
  });
}

function checkAbility(inspector: Inspector, path: PropertyKey[], ability: Ability): void {
  inspector.allExist([...path, 'weapons'], 'weapons', ability.weapons);
  inspector.allExist([...path, 'systems'], 'systems', ability.systems);
  checkEffects(inspector, path, ability.effects);
}

function checkPilots(content: Content, inspect: Inspect): void {
  for (const { id, fields } of entries(content, 'backgrounds'))
    for (const [field, specialities] of Object.entries(fields)) {
      const inspector = inspect('backgrounds', id);
      inspector.exists(['fields', field], 'fields', field);
      for (const speciality of specialities) inspector.speciality(['fields', field], field, speciality);
    }
  for (const item of entries(content, 'items'))
    inspect('items', item.id).allExist(['fields'], 'fields', item.fields);
  for (const pilot of entries(content, 'pilots')) {
    const inspector = inspect('pilots', pilot.id);
    inspector.exists(['background'], 'backgrounds', pilot.background);
    inspector.exists(['frame'], 'frames', pilot.frame);
    for (const shelf of ['traits', 'items', 'skills'] as const)
      inspector.allExist([shelf], shelf, pilot[shelf]);
  }
}

function checkMechs(content: Content, inspect: Inspect): void {
  for (const shelf of ['weapons', 'systems'] as const)
    for (const gear of entries(content, shelf)) {
      const inspector = inspect(shelf, gear.id);
      if (gear.licence !== 'gms') inspector.exists(['licence'], 'frames', gear.licence);
      if (gear.licence && (gear.licence === 'gms') !== (gear.rank === 0))
        inspector.fault(['rank'], "GMS gear has rank 0, and a frame's gear rank 1, 2 or 3");
    }
  for (const shelf of ['weapons', 'systems', 'cores', 'templates'] as const)
    for (const piece of entries(content, shelf)) checkEffects(inspect(shelf, piece.id), [], piece.effects);
  for (const weapon of entries(content, 'weapons'))
    if (weapon.kind !== 'melee' && !weapon.range && (weapon.area?.shape ?? 'blast') === 'blast')
      inspect('weapons', weapon.id).fault(
        ['range'],
        'a ranged weapon needs a range, or a burst, cone or line',
      );
  for (const skill of entries(content, 'skills'))
    for (const [index, rank] of skill.ranks.entries())
      checkAbility(inspect('skills', skill.id), ['ranks', index], rank);
  for (const frame of entries(content, 'frames')) {
    const inspector = inspect('frames', frame.id);
    for (const key of ['trait', 'power'] as const) checkAbility(inspector, [key], frame[key]);
    for (const [index, mount] of frame.kit.mounts.entries())
      inspector.allExist(['kit', 'mounts', index], 'weapons', mount);
    inspector.allExist(['kit', 'systems'], 'systems', frame.kit.systems);
    inspector.allExist(['suits'], 'skills', frame.suits);
  }
  for (const enemy of entries(content, 'enemies')) {
    const inspector = inspect('enemies', enemy.id);
    inspector.allExist(['weapons'], 'weapons', enemy.weapons);
    inspector.allExist(['gear'], 'systems', enemy.gear);
    if (enemy.trick) checkAbility(inspector, ['trick'], enemy.trick);
  }
}

/** Every id that one piece of content gives for another must exist. */
export function checkReferences(content: Content, inspect: Inspect): void {
  checkPilots(content, inspect);
  checkMechs(content, inspect);
}
