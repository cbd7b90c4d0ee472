import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { Refusal } from '../basics/refusal.ts';
import { printable } from '../basics/text.ts';
import { addContent } from './commands/content.ts';
import { addPlay } from './commands/play.ts';
import { addReplay } from './commands/replay.ts';
import { addRules } from './commands/rules.ts';
import { addSaves } from './commands/saves.ts';
import { addSim } from './commands/sim.ts';

const safely = (text: string) => text.split('\n').map(printable).join('\n');

/** One plain message and never a stack trace. Exit handlers save the game and give the terminal back first. */
function fail(error: unknown): never {
  const message = error instanceof Error ? error.message : String(error);
  const text = error instanceof Refusal ? message : `Cavalry has hit a bug and must stop: ${message}`;
  process.on('exit', () => process.stderr.write(`${safely(text)}\n`));
  process.exit(1);
}

process.on('uncaughtException', fail);
// The reader has gone, as `head` does.
process.stdout.on('error', () => process.exit(0));
for (const [signal, code] of [
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
] as const)
  process.on(signal, () => process.exit(code));

const program = new Command('cavalry')
  .description(
    `${manifest.description}. With no command, it opens the title screen. For a screen reader or a pipe, add --plain to a command.`,
  )
  .version(manifest.version)
  .enablePositionalOptions()
  .configureOutput({ outputError: (text, write) => write(safely(text)) });

addPlay(program);
addReplay(program);
addSaves(program);
addSim(program);
addRules(program);
addContent(program);

// The title screen is the default action, so commander would call a mistyped command a stray argument.
const [word] = process.argv.slice(2);
const known = program.commands.map((command) => command.name());
if (word && !word.startsWith('-') && word !== 'help' && !known.includes(word))
  fail(new Refusal(`There is no command "${word}". The commands are: ${known.join(', ')}.`));
if (word === '--plain' || word === '--json')
  fail(new Refusal(`${word} goes after a command, as in: cavalry new --quick ${word}`));

program.helpCommand(true).parseAsync().catch(fail);
