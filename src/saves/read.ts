import { Refusal } from '../basics/refusal.ts';
import { oneLine } from '../basics/text.ts';
import { moduleFault } from '../effects/modules/index.ts';
import { RULES_FINGERPRINT, rulesFor } from '../game/game.ts';
import type { Setup } from '../gm/setup.ts';
import { checkPack } from '../packs/read.ts';
import { isTable } from '../packs/tidy.ts';
import { damaged, nameOf, readJson } from './json.ts';
import { FORMAT, gameOf, type Save, type Segment } from './save.ts';
import { faultIn } from './schema/parts.ts';
import { entry, outline, snapshot } from './schema/save.ts';
import { missingContent, nonsenseIn } from './sense.ts';

/** The file is whole, and can be watched, but these rules cannot play on from it. */
export class Outdated extends Refusal {}

/** The part of a save that can be watched under any rules. */
export interface Recorded {
  readonly format: number;
  readonly setup: Omit<Setup, 'pack' | 'pilot'>;
  readonly log: readonly Omit<Segment, 'start'>[];
}

function checkFormat(file: string, data: unknown): void {
  const format = isTable(data) ? data.format : undefined;
  const parts = ['setup', 'log', 'snapshot'].filter((part) => isTable(data) && part in data);
  const numbered = typeof format === 'number' && Number.isInteger(format) && format > 0;
  if (numbered && format > FORMAT)
    throw new Refusal(
      `${nameOf(file)} was saved by a newer Cavalry (format ${format}). Update the game to open it.`,
    );
  if (parts.length + Number(numbered) < 2)
    throw new Refusal(`${nameOf(file)} is JSON, but not a Cavalry save.`);
  if (!numbered) throw damaged(file, 'format should be a whole number, 1 or more');
}

function faultInLog({ log }: Recorded): string | undefined {
  for (const [segment, { entries }] of log.entries())
    for (const [index, one] of entries.entries()) {
      const fault = faultIn(entry, one, `log[${segment}].entries[${index}]`);
      if (fault) return fault;
    }
  return undefined;
}

/** Checks only what watching needs: the shapes of the setup, the commands and the events. No content is looked up. */
export function readRecording(file: string): Recorded {
  const data = readJson(file);
  checkFormat(file, data);
  const fault = faultIn(outline, data) ?? faultInLog(data as Recorded);
  if (fault) throw damaged(file, fault);
  return data as Recorded;
}

/** A fault in a game that was last played under other rules is put down to those, and not to the file. */
function unplayable(file: string, { log }: Recorded, fault: string): Refusal {
  return log.at(-1)?.rules === RULES_FINGERPRINT
    ? damaged(file, fault)
    : new Outdated(
        `${nameOf(file)} was played under other rules, and cannot be continued under these: ${fault}. It can still be watched with "cavalry replay".`,
      );
}

const unstopped = (sentences: string) => oneLine(sentences).replace(/\.$/, '');

function withCheckedPack(file: string, save: Save): Save {
  const { setup } = save;
  try {
    return setup.pack === undefined ? save : { ...save, setup: { ...setup, pack: checkPack(setup.pack) } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw unplayable(file, save, unstopped(error.message.split('\n')[0] ?? ''));
  }
}

/** Snapshots made under other rules are never played from, so they may have another shape. */
const faultInStarts = ({ log }: Save) =>
  log
    .map(({ rules, start }, index) =>
      rules === RULES_FINGERPRINT && start !== undefined
        ? faultIn(snapshot, start, `log[${index}].start`)
        : undefined,
    )
    .find(Boolean);

function faultInGame(save: Save): string | undefined {
  const misfit =
    faultIn(snapshot, save.snapshot, 'snapshot') ?? faultInStarts(save) ?? moduleFault(save.setup.modules);
  if (misfit) return unstopped(misfit);
  const gone = missingContent(rulesFor(save.setup).content, gameOf(save));
  return gone ? `it needs ${gone}, which the game does not have` : nonsenseIn(gameOf(save));
}

/** A save that can be played on from, or a Refusal that says why this one cannot. */
export function readSave(file: string): Save {
  const save = withCheckedPack(file, readRecording(file) as Save);
  const fault = faultInGame(save);
  if (fault) throw unplayable(file, save, fault);
  return save;
}
