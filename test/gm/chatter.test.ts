import { expect, test } from 'vitest';
import { content } from '#content';
import { blankPicture } from '../../src/game/picture.ts';
import { HUSH } from '../../src/gm/chatter.ts';
import { autoplay } from '../../src/tactics/autoplay.ts';
import { BOTS } from '../../src/tactics/bots.ts';
import { narrate } from '../../src/words/narrate.ts';
import { newGame } from '../support/games.ts';

function skirmish(pack = undefined) {
  const game = newGame({ mode: 'skirmish', seed: 'talk', level: 3, pack });
  return [...autoplay(game, { squad: BOTS.greedy, enemy: BOTS.greedy })].flatMap(({ events }) => events);
}

const events = skirmish();
const isSpeech = ({ type }) => type === 'said';

test('squadmates speak in battle, some turns apart until it ends', () => {
  const during = events.slice(
    0,
    events.findIndex(({ type }) => type === 'outcome'),
  );
  const turns = during.flatMap((event, index) =>
    isSpeech(event) ? [during.slice(0, index).filter(({ type }) => type === 'turn').length] : [],
  );
  expect(turns.length).toBeGreaterThan(1);
  expect(Math.min(...turns.slice(1).map((turn, index) => turn - turns[index]))).toBeGreaterThanOrEqual(HUSH);
});

test('a battle plays out the same whether or not anybody speaks', () => {
  const mute = Object.keys(content.chatter).map((id) => [id, { id, lines: {} }]);
  expect(skirmish({ chatter: Object.fromEntries(mute) })).toEqual(events.filter((event) => !isSpeech(event)));
});

test('every voice, and the ace on either side, has at least 25 lines', () => {
  for (const id of [...Object.keys(content.voices), 'rival', 'turncoat'])
    expect(new Set(Object.values(content.chatter[id].lines).flat()).size, id).toBeGreaterThanOrEqual(25);
});

test('a line is logged as speech, under the callsign', () => {
  expect(narrate({ type: 'said', who: 'Tinder', text: 'Down.' }, blankPicture())).toEqual({
    text: 'TINDER "Down."',
    tone: 'speech',
  });
});
