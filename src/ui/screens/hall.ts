import { groupBy } from '../../basics/lists.ts';
import { plural } from '../../basics/text.ts';
import { hallRuns, type Run } from '../../play/hall.ts';
import type { App } from '../app.tsx';
import { on } from '../screen.ts';
import { type Item, ListScreen } from './list.tsx';
import { Reader } from './reader.tsx';

const BOARDS = { campaign: 'Campaigns', mission: 'Missions', skirmish: 'Skirmishes' };

/** The viewer checks files, and what that takes is not loaded until it is needed. */
export function watch(app: App, file: string, deathOf?: string): void {
  app.wait(
    import('../replay/viewer.ts').then(({ ReplayScreen }) =>
      app.open(new ReplayScreen(app, file, undefined, deathOf)),
    ),
  );
}

const runItem =
  (app: App) =>
  (run: Run, rank: number): Item => ({
    label: `${run.unranked ? ' -' : `#${rank + 1}`}  ${run.title}`,
    aside: `${run.ending}  ${run.date}  ${String(run.score).padStart(6)}`,
    about: `${run.lines[1]}. ${run.unranked ? `Unranked: ${run.unranked}. ` : ''}Enter opens the replay.`,
    take: () => watch(app, run.replay),
    keys: [on('c', 'lines to copy', () => app.open(new Reader(app, 'To copy', () => [...run.lines])))],
  });

const fallenItems = (app: App, run: Run): Item[] =>
  run.fallen.map(({ id, callsign, name }) => ({
    label: `${callsign} (${name})`,
    aside: `${run.title}  ${run.date}`,
    about: 'Enter opens the replay, shortly before the end.',
    take: () => watch(app, run.replay, id),
  }));

export function hallScreen(app: App): ListScreen {
  const runs = hallRuns();
  const byMode = groupBy(runs, ({ mode }) => mode);
  const board = (label: string, items: Item[], noun: string, empty: string): Item => ({
    label,
    aside: plural(items.length, noun),
    greyed: !items.length,
    about: items.length ? undefined : empty,
    take: () => items.length && app.open(new ListScreen(app, label, () => items)),
  });
  const boards = [
    ...Object.entries(BOARDS).map(([mode, label]) =>
      board(
        label,
        (byMode.get(mode) ?? []).map(runItem(app)),
        'run',
        `Finish a ${mode}, won or lost, and it is kept here.`,
      ),
    ),
    board(
      'The fallen',
      runs.flatMap((run) => fallenItems(app, run)),
      'pilot',
      'Everybody has come home, so far.',
    ),
  ];
  return new ListScreen(app, 'Hall of fame', () => boards);
}
