import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { digest } from '../basics/digest.ts';
import { oneLine } from '../basics/text.ts';
import { hashOf } from '../game/game.ts';
import { deadOf, scoreOf } from '../gm/score.ts';
import type { Setup } from '../gm/setup.ts';
import { ifPossible, writeSynced } from '../saves/disk.ts';
import { savesFolder } from '../saves/folder.ts';
import type { Recording } from '../saves/recording.ts';
import { resultLines, titleOf } from '../words/result.ts';

/** A finished game, as the hall remembers it. */
export interface Run {
  readonly mode: string;
  readonly title: string;
  readonly ending: string;
  readonly date: string;
  readonly score: number;
  /** Why it has no rank, if it has none. */
  readonly unranked: string;
  readonly lines: readonly string[];
  readonly fallen: readonly { id: string; callsign: string; name: string }[];
  /** The hall's own copy of the save, which outlasts the slot. */
  readonly replay: string;
}

/** Each run has files of its own, so that two games can finish at once without a lock. */
const inHall = (name = '') => join(savesFolder(), '.hall', name);

const ORIGINS = { fork: 'taken over from a replay', import: 'imported from a file' };

const whyUnranked = ({ origin, pack }: Setup) =>
  origin ? ORIGINS[origin] : pack ? 'played with a content pack' : '';

/** Enters a game that has just ended, and returns its lines to paste. */
export function enterHall(recording: Recording, now = new Date()): string[] {
  const { game } = recording;
  const { setup, campaign } = game;
  const unranked = whyUnranked(setup);
  const lines = resultLines(game, unranked);
  const run: Omit<Run, 'replay'> = {
    mode: setup.mode,
    title: titleOf(game),
    ending: campaign.page.title,
    unranked,
    lines,
    date: now.toISOString().slice(0, 10),
    score: scoreOf(setup, campaign).total,
    fallen: deadOf(campaign).map(({ id, callsign, name }) => ({ id, callsign, name })),
  };
  const id = digest([hashOf(game), now.getTime()]);
  // A folder that cannot be written has already been reported, by the slot.
  ifPossible(() => {
    mkdirSync(inHall(), { recursive: true });
    writeSynced(inHall(`${id}.json`), Buffer.concat(recording.bytes()), 'w');
    writeSynced(inHall(`${id}.run`), Buffer.from(JSON.stringify(run)), 'w');
  });
  return lines;
}

/** Anything of the wrong shape throws. */
function readRun(name: string): Run {
  const run = JSON.parse(readFileSync(inHall(name), 'utf8')) as Run;
  return {
    mode: oneLine(run.mode),
    title: oneLine(run.title),
    ending: oneLine(run.ending),
    date: oneLine(run.date),
    unranked: oneLine(run.unranked),
    score: Number(run.score) || 0,
    lines: run.lines.map(oneLine),
    fallen: run.fallen.map(({ id, callsign, name }) => ({
      id,
      callsign: oneLine(callsign),
      name: oneLine(name),
    })),
    replay: inHall(name.replace(/\.run$/, '.json')),
  };
}

/** The best first, and the unranked after them all. A run that cannot be read is passed over. */
export const hallRuns = (): Run[] =>
  (ifPossible(() => readdirSync(inHall())) ?? [])
    .filter((name) => name.endsWith('.run'))
    .flatMap((name) => ifPossible(() => readRun(name)) ?? [])
    .sort((a, b) => Number(!!a.unranked) - Number(!!b.unranked) || b.score - a.score);
