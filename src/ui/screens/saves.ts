import { LONGEST_PATH, slotFile, typedPath } from '../../saves/folder.ts';
import { deleteSlot, exportSlot, importSave } from '../../saves/share.ts';
import { type Summary, summaries } from '../../saves/summary.ts';
import type { App } from '../app.tsx';
import { watch } from './hall.ts';
import { type Item, ListScreen } from './list.tsx';

/** Every slot, and for each what can be done with it. */
export function savesScreen(app: App, play: (slot: string) => void): ListScreen {
  let saved = summaries();
  const done = (sentence: string) => {
    saved = summaries();
    app.message = sentence;
  };

  const confirmation = (slot: string) =>
    new ListScreen(app, `Delete ${slot}?`, () => [
      { label: 'Keep it', take: () => app.close() },
      {
        label: 'Delete it',
        about: 'The game and its backup are gone for good.',
        take: () =>
          app.wait(
            deleteSlot(slot)
              .then(done)
              .then(() => app.close(2)),
          ),
      },
    ]);

  const actions = ({ slot, who, where, when, fault }: Summary) =>
    new ListScreen(app, slot, () => [
      { label: 'Continue', about: fault ?? `${who}. ${where}. Saved ${when}.`, take: () => play(slot) },
      {
        label: 'Export to a file',
        about: 'One file holds the whole game, ready to send. Give the name of a new file.',
        write: { length: LONGEST_PATH, keep: (file) => done(exportSlot(slot, typedPath(file))) },
      },
      { label: 'Delete', take: () => app.open(confirmation(slot)) },
      {
        label: 'Watch the replay',
        about: 'You can take over from any moment of it.',
        take: () => watch(app, slotFile(slot)),
      },
    ]);

  const line = (summary: Summary): Item => ({
    label: `${summary.slot}: ${summary.who}`,
    aside: summary.when,
    about: summary.fault ?? summary.where,
    take: () => app.open(actions(summary)),
  });

  return new ListScreen(app, 'Saved games', () => [
    ...saved.map(line),
    {
      label: 'Import a file',
      about: 'It is copied into a new slot. The file is not changed.',
      write: { length: LONGEST_PATH, keep: (file) => done(importSave(typedPath(file))) },
    },
  ]);
}
