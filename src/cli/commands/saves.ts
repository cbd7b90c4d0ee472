import type { Command } from 'commander';
import { print } from '../lines.ts';

const sharing = () => import('../../saves/share.ts');

async function list(): Promise<void> {
  const [{ summaries }, { savesFolder }, { default: widthOf }] = await Promise.all([
    import('../../saves/summary.ts'),
    import('../../saves/folder.ts'),
    import('string-width'),
  ]);
  const rows = summaries().map(({ slot, when, who, where, fault }) => [slot, when, who, fault ?? where]);
  const widest = (column: number) => Math.max(...rows.map((row) => widthOf(row[column] ?? '')));
  const widths = [0, 1, 2].map(widest);
  const padded = (cell: string, column: number) =>
    cell + ' '.repeat(Math.max(0, (widths[column] ?? 0) - widthOf(cell)));
  print(
    rows.length
      ? rows.map((row) => row.map(padded).join('  '))
      : [`Nothing has been saved yet in ${savesFolder()}.`],
  );
}

export function addSaves(program: Command): void {
  const saves = program.command('saves').description('list, export, import or delete saved games');
  saves
    .command('list', { isDefault: true })
    .description('say who, where and when for each slot')
    .allowExcessArguments()
    .action((_: unknown, { args: [stray] }: Command) =>
      stray ? saves.error(`There is no "saves ${stray}". Use list, export, import or delete.`) : list(),
    );
  saves
    .command('export')
    .description('copy a slot to a new file, to keep or to share')
    .arguments('<slot> <file>')
    .action(async (slot: string, file: string) => print([(await sharing()).exportSlot(slot, file)]));
  saves
    .command('import')
    .description('copy a file into a new slot')
    .argument('<file>')
    .action(async (file: string) => print([(await sharing()).importSave(file)]));
  saves
    .command('delete')
    .description('delete a slot and its backup')
    .argument('<slot>')
    .action(async (slot: string) => print([await (await sharing()).deleteSlot(slot)]));
}
