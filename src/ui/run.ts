import { flushSessions } from '../play/open.ts';
import type { Session } from '../play/session.ts';
import { loadSettings } from '../play/settings.ts';
import { App } from './app.tsx';
import type { Screen } from './screen.ts';
import { GameScreen } from './screens/game.ts';
import { TitleScreen } from './screens/title.tsx';
import { listenForKeys } from './terminal/keys.ts';
import { Terminal } from './terminal/terminal.ts';
import { setColours } from './theme.ts';

export interface Start {
  /** Left out, the game opens at the title. */
  readonly session?: Session;
  /** Some other screen to open at, such as a replay. */
  readonly first?: (app: App) => Screen;
  readonly ascii?: boolean;
  readonly input?: NodeJS.ReadStream;
  readonly output?: NodeJS.WriteStream;
}

/** Runs the full-screen game until the player leaves it. The terminal is given back however that happens. */
export async function runScreens({
  session,
  first = (app) => (session ? new GameScreen(app, session) : new TitleScreen(app)),
  ascii,
  input = process.stdin,
  output = process.stdout,
}: Start): Promise<void> {
  const terminal = new Terminal(input, output);
  const settings = loadSettings();
  let quit = () => {};
  const finished = new Promise<void>((resolve) => {
    quit = resolve;
  });
  const app = new App(terminal, settings, quit);
  const giveBack = () => terminal.giveBack();
  const repaint = () => {
    terminal.painter.forget();
    app.redraw();
  };
  const retake = () => {
    terminal.take();
    app.redraw();
  };
  const suspend = () => {
    if (process.platform === 'win32') return;
    flushSessions();
    giveBack();
    // With input paused nothing else would keep the process alive long enough to hear that it may go on.
    const alive = setInterval(() => {}, 1000);
    process.once('SIGCONT', () => {
      clearInterval(alive);
      retake();
    });
    // The whole process group stops, as it would for the terminal's own Ctrl-Z; `npm start` is part of it.
    process.kill(0, 'SIGTSTP');
  };
  const controls: Record<string, () => void> = {
    'ctrl-c': () => app.quit(),
    'ctrl-z': suspend,
    'ctrl-l': repaint,
  };

  setColours(terminal.colourDepth, settings.theme);
  terminal.painter.ascii = ascii || settings.ascii;
  terminal.useMouse(settings.mouse);
  app.open(first(app));
  process.prependListener('exit', giveBack);
  output.on('resize', repaint);
  const stopListening = listenForKeys(input, (key) =>
    key.name.startsWith('ctrl-') ? controls[key.name]?.() : app.press(key),
  );
  retake();

  await finished;
  stopListening();
  output.off('resize', repaint);
  process.off('exit', giveBack);
  terminal.close();
}
