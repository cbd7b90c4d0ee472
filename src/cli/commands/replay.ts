import type { Command } from 'commander';
import { print } from '../lines.ts';

async function replay(name: string, options: { verify?: boolean }): Promise<void> {
  const [{ locate }, { readSave }] = await Promise.all([
    import('../../saves/folder.ts'),
    import('../../saves/read.ts'),
  ]);
  const save = readSave(locate(name).file);
  if (options.verify) {
    const { verify } = await import('../../saves/verify.ts');
    print([`Verified: all ${verify(save)} commands give what was recorded.`]);
    return;
  }
  const { prose } = await import('../../words/prose.ts');
  print(prose(save.log.flatMap(({ entries }) => entries.flatMap(({ events }) => events))));
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('read or check a saved game')
    .argument('<slot-or-file>')
    .option('--verify', 'run every command again and compare')
    .option('--text', 'write the game out as a story')
    .action(replay);
}
