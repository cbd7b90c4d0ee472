import { existsSync, readFileSync } from 'node:fs';
import wrapAnsi from 'wrap-ansi';
import { Refusal } from '../basics/refusal.ts';
import { oneLine } from '../basics/text.ts';
import { ifPossible, reasonFor, writeSynced } from '../saves/disk.ts';
import { locate } from '../saves/folder.ts';
import { Outdated, readRecording, readSave } from '../saves/read.ts';
import { checkRules, verify } from '../saves/verify.ts';
import type { Entry } from '../tactics/autoplay.ts';
import { reportOf } from '../words/report.ts';
import { onTerminal, showScreens } from './launch.ts';
import { print } from './lines.ts';

export interface ReplayOptions {
  verify?: boolean;
  text?: boolean;
  cast?: string;
  ascii?: boolean;
}

const WIDTH = 80;

/** An indented line hangs further in. */
function wrapped(line: string): string {
  const indented = line.startsWith('  ');
  const text = wrapAnsi(line, indented ? WIDTH - 4 : WIDTH);
  return indented ? `  ${text.replaceAll('\n', '\n    ')}` : text;
}

async function writeCast(entries: readonly Entry[], out: string, ascii?: boolean): Promise<void> {
  // An earlier cast can be made again. Anything else might be the only copy of a save.
  if (existsSync(out) && !ifPossible(() => /^(\{"version":2,"width"|$)/.test(readFileSync(out, 'utf8'))))
    throw new Refusal(`${oneLine(out)} already exists and is not a cast, so it has been left as it is.`);
  const [{ castOf }, { Reel }] = await Promise.all([
    import('../ui/replay/cast.ts'),
    import('../ui/replay/reel.ts'),
  ]);
  const lines = castOf(new Reel(entries), ascii);
  try {
    writeSynced(out, Buffer.from(`${lines.join('\n')}\n`), 'w');
  } catch (error) {
    throw new Refusal(`${oneLine(out)} cannot be written: ${reasonFor(error)}.`);
  }
  print([`Wrote ${oneLine(out)}. Watch it with asciinema play.`]);
}

function check(file: string): void {
  try {
    print([`Verified: all ${verify(readSave(file))} commands give what was recorded.`]);
  } catch (error) {
    // That it cannot be continued is beside the point.
    if (error instanceof Outdated) checkRules(readRecording(file).log);
    throw error;
  }
}

export async function replay(name: string, { cast, text, ascii, ...options }: ReplayOptions): Promise<void> {
  const { file } = locate(name);
  if (options.verify) return check(file);
  const recorded = readRecording(file);
  const entries = recorded.log.flatMap((segment) => segment.entries);
  if (cast !== undefined) return writeCast(entries, cast, ascii);
  if (text || !onTerminal()) return print(reportOf(entries).map(wrapped));
  const { ReplayScreen } = await import('../ui/replay/viewer.ts');
  await showScreens({ first: (app) => new ReplayScreen(app, file, recorded), ascii });
}
