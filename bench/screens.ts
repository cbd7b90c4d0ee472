import { continueSession } from '../src/play/open.ts';
import { measure } from './measure.ts';
import { SCENARIOS } from './scenarios.ts';
import { playUntil, sessionOf, useScratchSaves } from './stage.ts';

useScratchSaves();
console.log(
  '| Screen, at 120x40 | Key to frame | p95 | blessed | Stock Ink |\n| --- | --- | --- | --- | --- |',
);
for (const [stage, missions] of [
  ['mission 1', 0],
  ['mission 15', 14],
] as const) {
  let session = await sessionOf({ difficulty: 'story' });
  for (const scenario of SCENARIOS) {
    playUntil(session, (game) => game.campaign.record.length >= missions && scenario.reached(game));
    session.slot.close();
    await measure(`${scenario.name}, ${stage}`, session.slot.name, scenario);
    session = await continueSession(session.slot.name);
  }
  session.slot.close();
}
