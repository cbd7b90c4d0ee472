import type { Command } from 'commander';

async function stats(): Promise<void> {
  const [{ withPack }, { contentStats }] = await Promise.all([
    import('../../game/game.ts'),
    import('../../packs/stats.ts'),
  ]);
  console.log(contentStats(withPack()).join('\n'));
}

export function addContent(program: Command): void {
  const content = program
    .command('content')
    .description('check a content pack, or count what the game holds');
  content.command('stats').description('count the content, and name what the scenes neglect').action(stats);
}
