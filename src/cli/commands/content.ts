import type { Command } from 'commander';
import { packIn } from '../options.ts';

async function check(dir: string | undefined): Promise<void> {
  const [{ checkOwnContent }, { shelfCounts }] = await Promise.all([
    import('../../packs/read.ts'),
    import('../../packs/stats.ts'),
  ]);
  console.log(`No mistakes in ${shelfCounts((await packIn(dir)) ?? checkOwnContent())}.`);
}

async function stats(options: { content?: string }): Promise<void> {
  const [{ withPack }, { contentStats }] = await Promise.all([
    import('../../game/game.ts'),
    import('../../packs/stats.ts'),
  ]);
  console.log(contentStats(withPack(await packIn(options.content))).join('\n'));
}

export function addContent(program: Command): void {
  const content = program
    .command('content')
    .description('check a content pack, or count what the game holds');
  content
    .command('check')
    .description("find the mistakes in a content pack, or in the game's own content")
    .argument('[dir]', "the pack's folder")
    .action(check);
  content
    .command('stats')
    .description('count the content, and name what the scenes neglect')
    .option('--content <dir>', 'count a content pack too')
    .action(stats);
}
