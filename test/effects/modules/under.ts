import { modulesNamed } from '../../../src/effects/modules/index.ts';
import { createRules } from '../../../src/effects/rulebook.ts';
import { arena } from '../../support/arena.ts';
import { content } from '../../support/sheets.ts';

/** Makes arenas with these modules on. */
export function under(...names) {
  const rules = createRules(content, modulesNamed(names));
  return (drawing, specs, options) => arena(drawing, specs, { rules, ...options });
}

export const sheetOf = (battle, id = 'A') => battle.fight.pilots.find((pilot) => pilot.id === id);
export const optionsAsked = (battle, index = 0) => battle.questions[index].options.map(({ id }) => id);

/** A has climbed out to the cell given, and begins the next round on foot. */
export function onFoot(battle, cell) {
  battle.do(`dismount@${cell}`);
  return battle.nextRound(battle.fight.acting.id);
}
