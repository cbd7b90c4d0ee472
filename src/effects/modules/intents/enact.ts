import type { Fight } from '../../../battle/fight.ts';
import { endTurn } from '../../../battle/turn.ts';
import type { Unit } from '../../../battle/unit.ts';
import {
  deedsOf,
  type Intent,
  intentOf,
  isAttack,
  isHostile,
  isIdle,
  isMove,
  readDeed,
  setIntent,
} from './intent.ts';
import { attempt, quarryOf, recourseOf, takeRecourse } from './recourse.ts';
import { keepWatch } from './watch.ts';
import { callOf } from './words.ts';

function follow(fight: Fight, unit: Unit, intent: Intent, command: string): void {
  const deed = readDeed(fight, unit, command);
  const vital = !deed || isMove(deed) || isHostile(deed);
  const done = !(vital && intent.upset) && attempt(fight, unit, command);
  if (done) intent.struck ||= deed && isAttack(deed);
  else if (vital) Object.assign(intent, { balked: true, upset: intent.upset || (deed && isMove(deed)) });
}

function finish(fight: Fight, unit: Unit, { commands, balked, struck }: Intent): void {
  const deeds = deedsOf(fight, unit, commands);
  const quarry = quarryOf(fight, unit, deeds);
  if (balked && !struck) {
    const recourse = recourseOf(fight, unit, quarry);
    const text = `${callOf(unit)} is foiled, and will ${recourse}.`;
    fight.emit({ type: 'note', unit: unit.id, text });
    takeRecourse(fight, unit, quarry, recourse);
  } else if (quarry && isIdle(deeds)) keepWatch(fight, unit, quarry.at);
}

/** One command at a time, so that a pilot may cut in and the turn go on afterwards. */
export function enact(fight: Fight): boolean {
  const { acting: unit, battle } = fight;
  const intent = unit && intentOf(unit);
  if (!unit || !intent || battle.turn?.resumes) return false;
  const { commands } = intent;
  const index = intent.done++;
  const command = commands[index];
  if (command) follow(fight, unit, intent, command);
  else if (index === commands.length) finish(fight, unit, intent);
  else {
    setIntent(unit, undefined);
    endTurn(fight);
  }
  return true;
}
