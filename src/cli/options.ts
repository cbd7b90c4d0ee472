import { type Command, InvalidArgumentError, Option } from 'commander';
import { oneLine } from '../basics/text.ts';
import type { Content } from '../content/content.ts';
import { DIFFICULTIES, LENGTHS, type Setup } from '../gm/setup.ts';

export interface ClientOptions {
  plain?: boolean;
  json?: boolean;
  ascii?: boolean;
}

export interface GameOptions
  extends ClientOptions,
    Partial<Pick<Setup, 'seed' | 'length' | 'level' | 'difficulty' | 'quick'>> {
  rules?: string;
  content?: string;
  slot?: string;
  pilot?: string;
}

export const wholeNumber = (low: number, high: number) => (text: string) => {
  if (!/^\d+$/.test(text.trim()) || Number(text) < low || Number(text) > high)
    throw new InvalidArgumentError(`It must be a whole number from ${low} to ${high}.`);
  return Number(text);
};

/** One of a few words, in any letter case. */
export function oneOf(flags: string, description: string, words: readonly string[]): Option {
  return new Option(flags, `${description}: ${words.join(', ')}`).argParser((text) => {
    const word = text.trim().toLowerCase();
    if (!words.includes(word)) throw new InvalidArgumentError(`It must be one of: ${words.join(', ')}.`);
    return word;
  });
}

function seedText(text: string): string {
  const seed = oneLine(text);
  if (!seed || seed.length > 100) throw new InvalidArgumentError('A seed is 1 to 100 characters.');
  return seed;
}

export const lengthOption = () => oneOf('--length <length>', '5, 10 or 16 missions', Object.keys(LENGTHS));

export const withClients = (command: Command) =>
  command
    .addOption(new Option('--plain', 'numbered lines, for screen readers and pipes').conflicts('json'))
    .option('--json', 'one line of JSON for each decision, for programs')
    .option('--ascii', 'draw with ASCII characters only');

export const withSetup = (command: Command) =>
  command
    .option('--level <n>', 'the level to start at, 0 to 15', wholeNumber(0, 15))
    .option('--seed <text>', 'the same seed gives the same world', seedText)
    .addOption(oneOf('--difficulty <name>', "the enemy's strength", Object.keys(DIFFICULTIES)))
    .option('--rules <rules>', 'a preset and changes to it, such as standard,+disabling,-intents')
    .option('--content <dir>', 'add a content pack');

/** The pack in a folder, if one was named. Reading it loads zod and YAML, so nothing else does. */
export async function packIn(dir: string | undefined): Promise<Partial<Content> | undefined> {
  return dir === undefined ? undefined : (await import('../packs/read.ts')).readPack(dir);
}
