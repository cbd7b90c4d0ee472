import { DEFAULT_RULES, parseRules } from '../effects/modules/index.ts';
import type { Setup } from '../gm/setup.ts';
import { continueSession, newSession, randomSeed } from '../play/open.ts';
import type { Session } from '../play/session.ts';
import { loadSettings } from '../play/settings.ts';
import type { ClientOptions, GameOptions } from './options.ts';

async function playInLines(session: Session, json: boolean): Promise<void> {
  const { slot, notice } = session;
  if (notice) console.error(notice);
  slot.onTrouble = () => console.error(slot.trouble ?? 'The game is being saved again.');
  if (json) await (await import('./json.ts')).playJson(session);
  else {
    session.prompts = loadSettings().prompts;
    await (await import('./plain.ts')).playPlain(session);
  }
  slot.close();
  if (slot.trouble) process.exitCode = 1;
}

/** With no terminal to draw on, the game is played in plain lines. */
async function play(session: Session, { json }: ClientOptions): Promise<void> {
  await playInLines(session, !!json);
}

export async function showTitle(_: ClientOptions, help: () => void): Promise<void> {
  help();
}

export async function startGame(mode: Setup['mode'], options: GameOptions): Promise<void> {
  const {
    seed = randomSeed(),
    length = 'standard',
    level = 0,
    difficulty = 'standard',
    quick = false,
  } = options;
  const modules = parseRules(options.rules ?? DEFAULT_RULES);
  await play(
    await newSession({ mode, seed, length, level, difficulty, quick, modules }, options.slot),
    options,
  );
}

export const continueGame = async (name: string | undefined, options: ClientOptions) =>
  play(await continueSession(name), options);
