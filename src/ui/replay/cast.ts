import { PassThrough } from 'node:stream';
import { createElement } from 'react';
import { Terminal } from '../terminal/terminal.ts';
import { setColours } from '../theme.ts';
import { Projector } from './projector.ts';
import { ReplayView } from './ReplayView.tsx';
import type { Reel } from './reel.ts';

const SIZE = { columns: 100, rows: 30 };

/** The lines of an asciinema v2 file: a frame for each stop, drawn by the viewer and timed as it would play. */
export function castOf(reel: Reel, ascii = false): string[] {
  const title = `Cavalry: ${reel.stops.at(-1)?.banner.title ?? 'a new game'}`;
  const header = {
    version: 2,
    width: SIZE.columns,
    height: SIZE.rows,
    title,
    env: { TERM: 'xterm-256color' },
  };
  const lines = [JSON.stringify(header)];
  let ms = 0;
  const write = (text: string) => lines.push(JSON.stringify([Math.round(ms) / 1000, 'o', text]));
  const keyboard = Object.assign(new PassThrough(), { setRawMode() {} });
  const terminal = new Terminal(
    keyboard as unknown as NodeJS.ReadStream,
    { ...SIZE, write } as unknown as NodeJS.WriteStream,
  );
  const projector = new Projector(
    reel,
    () => false,
    () => {},
  );
  setColours(8, 'full');
  terminal.painter.ascii = ascii;
  terminal.take();
  do {
    terminal.draw(createElement(ReplayView, { projector, size: SIZE, filmed: true }));
    ms += projector.dwell;
  } while (projector.advance());
  // The last frame is held, and stays on screen: giving the terminal back would wipe it.
  write('\u001b[0m');
  const film = [...lines];
  terminal.close();
  return film;
}
