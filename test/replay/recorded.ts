import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseRules } from '../../src/effects/modules/index.ts';
import { hashOf } from '../../src/game/game.ts';
import { pictureOf } from '../../src/game/picture.ts';
import { view } from '../../src/game/view.ts';
import { Recording } from '../../src/saves/recording.ts';
import { autoplay } from '../../src/tactics/autoplay.ts';
import { BOTS } from '../../src/tactics/bots.ts';
import { newGame, reloaded } from '../support/games.ts';

/** A game played by bots, with the picture and the hash after each command. */
export function recorded(changes, most = Infinity) {
  const game = newGame({ modules: parseRules('standard'), ...changes });
  const recording = new Recording(game);
  const moments = [];
  for (const entry of autoplay(game, { squad: BOTS.greedy, enemy: BOTS.greedy })) {
    recording.add(entry);
    if (moments.push({ picture: reloaded(pictureOf(view(game, 'squad'))), hash: hashOf(game) }) >= most)
      break;
  }
  const text = Buffer.concat(recording.bytes()).toString();
  const save = JSON.parse(text);
  return { text, save, moments, entries: save.log[0].entries };
}

let played: ReturnType<typeof recorded> | undefined;
export function mission() {
  played ??= recorded({ mode: 'mission', seed: 'reel' });
  return played;
}

export function fileOf(text, folder = process.env.CAVALRY_SAVES) {
  const file = join(folder, 'watched.json');
  writeFileSync(file, text);
  return file;
}

/** As if it were played before a weapon's damage was changed and a frame was dropped. */
export function underOtherRules({ text }) {
  const save = JSON.parse(text);
  save.log[0].rules = '0-older';
  save.snapshot.campaign.crew[0].frame = 'withdrawn';
  for (const event of save.log[0].entries.flatMap(({ events }) => events))
    if (event.type === 'damage') event.rolled += 1;
  return JSON.stringify(save);
}
