import { expect, test } from 'vitest';
import { content } from '#content';
import { sum, times } from '../../src/basics/lists.ts';
import { percent } from '../../src/basics/text.ts';
import { menu } from '../../src/game/choices.ts';
import { gmOf } from '../../src/game/game.ts';
import { journalOf } from '../../src/gm/journal.ts';
import { telling, wordsOf } from '../gm/telling.ts';
import { newGame } from '../support/games.ts';

const CAMPAIGNS = 200;
const scenes = Object.values(content.scenes);
const isFallback = (id) => content.scenes[id].fallback;

function tell(index) {
  const words = [];
  const game = newGame({ seed: `story-${index}`, length: 'standard' });
  for (const events of telling(game)) {
    words.push(...events.flatMap(wordsOf));
    if (game.campaign.stage.at === 'scene')
      for (const { label, details = [] } of menu(game).map((choice) => choice.describe()))
        words.push(label, ...details);
  }
  words.push(...journalOf(gmOf(game)).flatMap(({ lines }) => lines));
  const { seen, memories, record, world } = game.campaign;
  const dealt = seen.filter((id) => !isFallback(id));
  // A flag earns a follow-up if any scene asks for it in this conflict; it is answered if one of those is drawn.
  const sequels = memories
    .map(({ flag }) =>
      scenes.filter(
        ({ when }) =>
          when.flags.includes(flag) && (!when.conflicts.length || when.conflicts.includes(world.conflict)),
      ),
    )
    .filter((list) => list.length);
  return {
    seen,
    dealt,
    missions: record.length,
    earned: sequels.length,
    answered: sequels.filter((list) => list.some(({ id }) => seen.includes(id))).length,
    unfilled: words.filter((text) => /[{}]|undefined/.test(text)),
  };
}

test('two hundred standard campaigns each tell a story of their own', () => {
  const told = times(CAMPAIGNS, tell);
  const draws = sum(told, ({ seen }) => seen.length);
  const repeats = sum(told, ({ dealt }) => dealt.length - new Set(dealt).size);
  const fallbacks = 1 - sum(told, ({ dealt }) => dealt.length) / draws;
  const shares = told.flatMap((one) =>
    told
      .filter((other) => other !== one)
      .map((other) => one.dealt.filter((id) => other.dealt.includes(id)).length / one.dealt.length),
  );
  const overlap = sum(shares, (share) => share) / shares.length;
  const earned = sum(told, (one) => one.earned);
  const followed = sum(told, ({ answered }) => answered) / earned;
  const rarest = scenes
    .filter(({ fallback }) => !fallback)
    .map(({ id }) => [id, told.filter(({ seen }) => seen.includes(id)).length])
    .sort((a, b) => a[1] - b[1]);
  const unfilled = [...new Set(told.flatMap((one) => one.unfilled))];
  console.log(
    [
      `${CAMPAIGNS} campaigns, ${sum(told, ({ missions }) => missions)} missions, ${draws} draws from ${scenes.length} scenes; battles settled by lot`,
      `repeats ${repeats}, fallbacks ${percent(fallbacks)}, shared between two campaigns ${percent(overlap)}`,
      `follow-ups that appeared ${percent(followed)} of ${earned}, unfilled slots ${unfilled.length}`,
      `least drawn, fallbacks aside: ${rarest
        .slice(0, 12)
        .map((pair) => pair.join(' '))
        .join(', ')}`,
    ].join('\n'),
  );
  expect.soft(repeats).toBe(0);
  expect.soft(fallbacks).toBeLessThan(0.03);
  expect.soft(overlap).toBeLessThan(0.4);
  expect.soft(followed).toBeGreaterThanOrEqual(0.5);
  expect.soft(rarest.filter(([, draws]) => !draws)).toEqual([]);
  expect.soft(unfilled).toEqual([]);
});
