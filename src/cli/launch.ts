import { printable } from '../basics/text.ts';
import { DEFAULT_RULES, parseRules } from '../effects/modules/index.ts';
import type { Setup } from '../gm/setup.ts';
import { continueSession, newSession, randomSeed } from '../play/open.ts';
import { results, type Session } from '../play/session.ts';
import { loadSettings } from '../play/settings.ts';
import type { Start } from '../ui/run.ts';
import { asciiFor } from '../ui/terminal/ascii.ts';
import { print } from './lines.ts';
import { keepHeapSmall } from './memory.ts';
import { type ClientOptions, type GameOptions, packIn } from './options.ts';

keepHeapSmall();

export const onTerminal = () =>
  !!(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== 'dumb';

/** On the ordinary screen, where they can be copied. */
function printResults(ascii = false): void {
  const plain = (line: string) => (ascii || loadSettings().ascii ? [...line].map(asciiFor).join('') : line);
  for (const lines of results) print(['', ...lines.map(printable).map(plain)]);
}

export async function showScreens(start: Start): Promise<void> {
  await (await import('../ui/run.ts')).runScreens(start);
  printResults(start.ascii);
}

async function playInLines(session: Session, json: boolean, ascii?: boolean): Promise<void> {
  const { slot, notice } = session;
  if (notice) console.error(notice);
  slot.onNews = (news) => console.error(printable(news));
  if (json) await (await import('./json.ts')).playJson(session);
  else {
    session.prompts = loadSettings().prompts;
    await (await import('./plain.ts')).playPlain(session);
    printResults(ascii);
  }
  slot.close();
  if (slot.trouble) process.exitCode = 1;
}

/** With no terminal to draw on, the game is played in plain lines. */
export async function play(session: Session, { plain, json, ascii }: ClientOptions): Promise<void> {
  if (json || plain || !onTerminal()) await playInLines(session, !!json, ascii);
  else await showScreens({ session, ascii });
}

export async function showTitle({ ascii }: ClientOptions, help: () => void): Promise<void> {
  if (onTerminal()) await showScreens({ ascii });
  else help();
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
  const pack = await packIn(options.content);
  let setup: Setup = { mode, seed, length, level, difficulty, quick, modules, pack };
  if (options.pilot !== undefined)
    setup = (await import('../saves/compcon/pilot.ts')).withPilotFrom(options.pilot, setup);
  await play(await newSession(setup, options.slot), options);
}

export const continueGame = async (name: string | undefined, options: ClientOptions) =>
  play(await continueSession(name), options);
