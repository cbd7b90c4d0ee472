import { createRequire } from 'node:module';
import type Blessed from 'blessed';
import { Box, render, Text } from 'ink';
import { fakeInput, fakeOutput } from './stage.ts';

/** Blessed loads its widgets by name at run time, so it cannot be bundled. */
const blessed = createRequire(import.meta.url)('blessed') as typeof Blessed;

export interface Sample {
  readonly ms: number;
  readonly bytes: number;
}

type Frames = readonly (readonly string[])[];

function timeFrames(
  frames: Frames,
  start: (output: NodeJS.WriteStream) => { draw(rows: readonly string[]): void; stop(): void },
): Sample[] {
  let bytes = 0;
  const { draw, stop } = start(
    fakeOutput(120, 40, 8, (text) => {
      bytes += Buffer.byteLength(text);
    }),
  );
  const samples = frames.map((rows) => {
    const [began, had] = [performance.now(), bytes];
    draw(rows);
    return { ms: performance.now() - began, bytes: bytes - had };
  });
  stop();
  return samples.slice(1);
}

/** Each baseline is handed the game's finished frames, so it pays for none of the game's own work. */
export const inBlessed = (frames: Frames) =>
  timeFrames(frames, (output) => {
    const screen = blessed.screen({
      input: fakeInput(),
      output,
      terminal: 'xterm-256color',
      smartCSR: true,
      fullUnicode: true,
    });
    const box = blessed.box({ parent: screen, width: 120, height: 40, wrap: false });
    return {
      draw(rows) {
        box.setContent(rows.join('\n'));
        screen.render();
        screen.program.flush();
      },
      stop: () => screen.destroy(),
    };
  });

export const inStockInk = (frames: Frames) =>
  timeFrames(frames, (stdout) => {
    const ink = render(null, { stdout, stdin: fakeInput(), debug: true, patchConsole: false });
    return {
      draw: (rows) =>
        ink.rerender(
          <Box width={120}>
            <Text>{rows.join('\n')}</Text>
          </Box>,
        ),
      stop: () => ink.unmount(),
    };
  });
