import { type Command, Option } from 'commander';
import type { ReplayOptions } from '../replay.ts';

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('watch, read or check a saved game')
    .argument('<slot-or-file>')
    .addOption(new Option('--verify', 'run every command again and compare').conflicts(['text', 'cast']))
    .addOption(new Option('--text', 'write an after-action report').conflicts('cast'))
    .option('--cast <out>', 'write an asciinema v2 file')
    .option('--ascii', 'draw with ASCII characters only')
    .action(async (name: string, options: ReplayOptions) =>
      (await import('../replay.ts')).replay(name, options),
    );
}
