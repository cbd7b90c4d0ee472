import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { DEFAULT_RULES, parseRules } from '../src/effects/modules/index.ts';
import type { Game } from '../src/game/game.ts';
import type { Setup } from '../src/gm/setup.ts';
import { newSession } from '../src/play/open.ts';
import type { Session } from '../src/play/session.ts';
import { keepSettings, loadSettings } from '../src/play/settings.ts';
import { runScreens } from '../src/ui/run.ts';

/** The game's own screens with no terminal behind them, for measuring and for pictures. */

export function useScratchSaves(): void {
  process.env.CAVALRY_SAVES = mkdtempSync(join(tmpdir(), 'cavalry-'));
  keepSettings({ ...loadSettings(), animation: 'off', tips: false });
}

export function fakeOutput(columns: number, rows: number, depth: number, hear: (text: string) => void) {
  const write = (text: string | Buffer, _: string, done: () => void) => {
    hear(String(text));
    done();
  };
  const tty = { isTTY: true, columns, rows, getColorDepth: () => depth };
  return Object.assign(new Writable({ decodeStrings: false, write }), tty) as unknown as NodeJS.WriteStream;
}

export const fakeInput = () =>
  Object.assign(new PassThrough(), {
    isTTY: true,
    setRawMode() {},
    ref() {},
    unref() {},
  }) as unknown as NodeJS.ReadStream & PassThrough;

export const sessionOf = (changes: Partial<Setup>) =>
  newSession({
    mode: 'campaign',
    seed: 'bench',
    length: 'long',
    level: 0,
    difficulty: 'standard',
    quick: true,
    modules: parseRules(DEFAULT_RULES),
    ...changes,
  });

/** Lets the AI play until the game is as wanted. */
export function playUntil(session: Session, wanted: (game: Game) => boolean): void {
  session.resume();
  while (!wanted(session.view())) {
    if (session.view().campaign.stage.at === 'ended') throw new Error('The campaign ended too soon');
    session.give(session.hint());
  }
}

export async function openScreens(session: Session | undefined, output: NodeJS.WriteStream) {
  const input = fakeInput();
  const finished = runScreens({ session, input, output });
  const press = async (code: string) => {
    input.write(code);
    await setImmediate();
  };
  await setImmediate();
  return { press, close: () => press('\x03').then(() => finished) };
}
