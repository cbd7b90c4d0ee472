import { mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { lookUp, times } from '../basics/lists.ts';
import { Refusal } from '../basics/refusal.ts';
import { oneLine, plural } from '../basics/text.ts';
import { DEFAULT_RULES, parseRules } from '../effects/modules/index.ts';
import { rulesFor } from '../game/game.ts';
import { TOP_LEVEL } from '../pilot/pilot.ts';
import { writeSynced } from '../saves/disk.ts';
import { cannotSave, freeSlot, savesFolder, slotFile } from '../saves/folder.ts';
import { Recording } from '../saves/recording.ts';
import type { Plan } from '../sim/plan.ts';
import { playGame } from '../sim/play.ts';
import { reportOf } from '../sim/report.ts';
import { runPlan } from '../sim/run.ts';
import { stageGame } from '../sim/staging.ts';
import { progressBar, tablesOf } from '../sim/tables.ts';
import { print } from './lines.ts';
import { type GameOptions, packIn } from './options.ts';

export interface SimOptions extends GameOptions, Partial<Pick<Plan, 'squad' | 'enemy' | 'mirror' | 'frame'>> {
  campaigns?: number;
  missions?: number;
  battles?: number;
  allLevels?: boolean;
  jobs?: number;
  save?: number;
}

async function planOf(options: SimOptions): Promise<Plan> {
  const { campaigns, missions, battles, mirror, frame, enemy, save = 0 } = options;
  const {
    seed = 'sim',
    length = 'standard',
    difficulty = 'standard',
    squad = 'tactician',
    level = 0,
  } = options;
  const games = campaigns ?? missions ?? battles;
  if (!games) throw new Refusal('Say how much to play: --campaigns N, --missions N or --battles N.');
  if ((mirror || frame) && !battles)
    throw new Refusal(`--${mirror ? 'mirror' : 'frame'} goes with --battles.`);
  if (save > games)
    throw new Refusal(`There is no game ${save} to save in a run of ${plural(games, 'game')}.`);
  const modules = parseRules(options.rules ?? DEFAULT_RULES);
  const pack = await packIn(options.content);
  const { frames } = rulesFor({ modules, pack }).content;
  if (frame !== undefined && !lookUp(frames, frame))
    throw new Refusal(
      `There is no frame "${oneLine(frame)}". The frames are: ${Object.keys(frames).sort().join(', ')}.`,
    );
  const mode = campaigns ? 'campaign' : missions ? 'mission' : 'skirmish';
  const levels = options.allLevels ? times(TOP_LEVEL + 1, (index) => index) : [level];
  return { mode, games, seed, length, difficulty, modules, pack, levels, squad, enemy, mirror, frame };
}

/** Plays one game of the run again, keeping its log, and returns the slot that it is in. */
function saveGame(plan: Plan, number: number): string {
  const { game, opening } = stageGame(plan, number - 1);
  const recording = new Recording(game, opening ? [{ rules: 'staged', entries: [opening] }] : []);
  playGame(plan, number - 1, { game, watch: (entry) => recording.add(entry) });
  const slot = freeSlot(`${plan.seed}-${number}`);
  try {
    mkdirSync(savesFolder(), { recursive: true });
    writeSynced(slotFile(slot), Buffer.concat(recording.bytes()), 'wx');
  } catch (error) {
    throw new Refusal(cannotSave(error));
  }
  return slot;
}

export async function simulate(options: SimOptions): Promise<void> {
  const plan = await planOf(options);
  const saved = options.save ? saveGame(plan, options.save) : undefined;
  const { stderr } = process;
  const draw = (text: string) => stderr.isTTY && stderr.write(`\r${text}\x1b[K`);
  const progress = (done: number) => draw(progressBar(done, plan.games, stderr.columns || 80));
  const began = performance.now();
  progress(0);
  const results = await runPlan(plan, options.jobs ?? availableParallelism(), progress).finally(() =>
    draw(''),
  );
  const seconds = Math.round(performance.now() - began) / 1000;
  const report = reportOf(results);
  if (options.json) print([JSON.stringify({ ...report, seconds, saved })]);
  else {
    print(tablesOf(rulesFor(plan).content, plan, report, seconds));
    if (saved) print(['', `To watch game ${options.save}: cavalry replay ${saved}`]);
  }
}
