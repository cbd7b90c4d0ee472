import { mkdirSync, writeFileSync } from 'node:fs';
import { parseRules } from '../src/effects/modules/index.ts';
import { createGame, type Game } from '../src/game/game.ts';
import { phaseOf } from '../src/game/picture.ts';
import type { Setup } from '../src/gm/setup.ts';
import { readPack } from '../src/packs/read.ts';
import { Recording } from '../src/saves/recording.ts';
import { autoplay } from '../src/tactics/autoplay.ts';
import { BOTS, enemyBot } from '../src/tactics/bots.ts';

interface Example {
  readonly setup: Pick<Setup, 'mode' | 'level' | 'modules'> & Partial<Setup>;
  /** Left out, it is played to the end. */
  stop?(game: Game): boolean;
}

/** Between them they take in pilot creation, scenes, every preset of the rules, high levels and a pack. */
const EXAMPLES: Record<string, Example> = {
  campaign: {
    setup: { mode: 'campaign', level: 0, modules: parseRules('standard') },
    stop: (game) => game.campaign.record.length > 0 && phaseOf(game) === 'base',
  },
  'mission-with-pack': {
    setup: {
      mode: 'mission',
      level: 3,
      modules: parseRules('book'),
      pack: readPack('examples/salvage-pack'),
    },
    stop: ({ campaign }) => campaign.mission?.results.length === 1 && campaign.field?.round === 2,
  },
  skirmish: { setup: { mode: 'skirmish', level: 9, modules: parseRules('gritty') } },
};

mkdirSync('saves', { recursive: true });
for (const [name, { setup, stop }] of Object.entries(EXAMPLES)) {
  const game = createGame({ seed: name, length: 'short', difficulty: 'standard', quick: false, ...setup });
  const recording = new Recording(game);
  for (const entry of autoplay(game, { squad: BOTS.tactician, enemy: enemyBot('standard') })) {
    recording.add(entry);
    if (stop?.(game)) break;
  }
  const bytes = Buffer.concat(recording.bytes());
  writeFileSync(`saves/${name}.json`, bytes);
  console.log(
    `saves/${name}.json: ${recording.log[0]?.entries.length} commands, ${Math.round(bytes.length / 1024)} KB`,
  );
}
