import { expect, test } from 'vitest';
import { RULES_FINGERPRINT } from '../../src/game/game.ts';
import { readRecording, readSave } from '../../src/saves/read.ts';
import { verify } from '../../src/saves/verify.ts';
import { refusalOf } from './helpers.ts';

const STALE = 'The content or ENGINE_VERSION has changed. Run "npm run examples" and commit saves/.';
const UNANNOUNCED =
  'The same commands now give other results. If that is meant, raise ENGINE_VERSION in src/game/game.ts, so ' +
  'that older replays say that the rules differ; then run "npm run examples" and commit saves/.';

test.each(['campaign', 'mission-with-pack', 'skirmish'])('the example %s replays exactly', (name) => {
  const file = `saves/${name}.json`;
  const { log } = readRecording(file);
  expect(log[0].entries.length).toBeGreaterThan(20);
  expect(log[0].rules, STALE).toBe(RULES_FINGERPRINT);
  expect(
    refusalOf(() => verify(readSave(file))),
    UNANNOUNCED,
  ).toBeUndefined();
});
