import { createElement } from 'react';
import { Refusal } from '../../basics/refusal.ts';
import { percent } from '../../basics/text.ts';
import { checkSameRules, forkAt } from '../../play/fork.ts';
import { forkSession } from '../../play/open.ts';
import { readRecording, readSave } from '../../saves/read.ts';
import type { App } from '../app.tsx';
import { type Binding, on, type Screen } from '../screen.ts';
import { GameScreen } from '../screens/game.ts';
import { ListScreen } from '../screens/list.tsx';
import { Reader, sectionRows } from '../screens/reader.tsx';
import type { Size } from '../terminal/terminal.ts';
import { logTail } from '../widgets/text.ts';
import { Projector } from './projector.ts';
import { ReplayView } from './ReplayView.tsx';
import { type Landmark, Reel } from './reel.ts';

const KEYS = {
  heading: 'Keys in a replay',
  lines: [
    'Space     play or pause',
    '← →       one step back or on',
    '+ -       faster or slower',
    'r s b m   the next round, scene, battle or mission',
    'R S B M   the one before',
    'g         go to a mission or battle, from a list',
    '0 to 9    go that many tenths of the way; Home and End go to either end',
    '↑ ↓       scroll a long page',
    'L         the log of this battle, so far',
    't         take over from here, in a new, unranked save',
    'q         leave',
    '',
    'On the line at the foot of the screen, ● is here. Each + is a battle or, in a long game, a mission.',
  ],
};

const LANDMARKS: readonly Landmark[] = ['round', 'scene', 'battle', 'mission'];

/** Watches a save. It reads only the recorded events, and never writes to the file. */
export class ReplayScreen implements Screen {
  private readonly projector: Projector;
  private gone = false;

  /** With `deathOf`, a pilot's id, it opens at the round in which that pilot fell. */
  constructor(
    private readonly app: App,
    private readonly file: string,
    private readonly recorded = readRecording(file),
    deathOf?: string,
  ) {
    const reel = new Reel(recorded.log.flatMap(({ entries }) => entries));
    this.projector = new Projector(
      reel,
      () => app.settings.animation !== 'off',
      () => app.redraw(),
    );
    const death = reel.stops.findIndex(({ deaths }) => deaths.includes(deathOf ?? ''));
    const inBattle = reel.stops[death]?.banner.phase === 'battle';
    if (death > 0) this.projector.seek(reel.landmark(inBattle ? 'round' : 'scene', death, -1) ?? death);
  }

  private jump(kind: Landmark, way: 1 | -1): void {
    const { projector } = this;
    const stop = projector.reel.landmark(kind, projector.at, way);
    if (stop === undefined) throw new Refusal(`There is no ${way > 0 ? 'later' : 'earlier'} ${kind}.`);
    projector.seek(stop);
  }

  private contents(): Screen {
    const { app, projector } = this;
    const items = projector.reel.stops.flatMap(({ starts, banner, title }, stop) => {
      const take = () => {
        app.close();
        projector.seek(stop);
      };
      const aside = `${stop + 1}`;
      if (starts.includes('battle')) return { label: `    ${title}`, aside, take };
      if (starts.includes('mission'))
        return {
          label: `${banner.mission ? `Mission ${banner.mission[0]}: ` : ''}${banner.title}`,
          aside,
          take,
        };
      return stop === 0 || stop === projector.last
        ? { label: stop ? 'The end' : 'The start', aside, take }
        : [];
    });
    return new ListScreen(app, 'Go to', () => items);
  }

  private async takeOver(): Promise<void> {
    const { app, projector } = this;
    const { commands = 0, banner } = projector.reel.stops[projector.at] ?? {};
    checkSameRules(this.recorded.log, commands);
    if (banner?.phase === 'ended')
      throw new Refusal('The game is over here. Step back, and take over from there.');
    const recording = await forkAt(readSave(this.file), commands, (done) => {
      if (this.gone) throw new Refusal('The replay was closed.');
      app.message = `Taking over: playing the game up to here, ${percent(done)}`;
      app.redraw();
    });
    if (this.gone) return;
    const session = forkSession('fork', recording);
    session.notice = `You have taken over, in a new, unranked save: "${session.slot.name}".`;
    app.open(new GameScreen(app, session));
  }

  bindings(): Binding[] {
    const { app, projector } = this;
    const { playing, scroll, playback } = projector;
    const paused = (act: () => void) => () => {
      projector.pause();
      act();
    };
    const show = (screen: () => Screen) => paused(() => app.open(screen()));
    const log = (width: number) => logTail(playback.transcript.lines, width, Infinity);
    return [
      on([' ', 'p'], playing ? 'pause' : 'play ', () => (playing ? projector.pause() : projector.play())),
      on(
        ['right', 'l', 'enter'],
        'step',
        paused(() => projector.step()),
        '←→',
      ),
      on(
        ['left', 'h', 'backspace'],
        undefined,
        paused(() => projector.seek(projector.at - 1)),
      ),
      on(['+', '='], 'speed', () => projector.changeSpeed(1), '+-'),
      on(['-', '_'], undefined, () => projector.changeSpeed(-1)),
      on(
        'g',
        'go to',
        show(() => this.contents()),
      ),
      on(
        't',
        'take over',
        paused(() => app.wait(this.takeOver())),
      ),
      ...LANDMARKS.flatMap((kind) => [
        on(
          kind.charAt(0),
          kind === (playback.transcript.picture.banner.phase === 'battle' ? 'round' : 'scene')
            ? kind
            : undefined,
          () => this.jump(kind, 1),
        ),
        on(kind.charAt(0).toUpperCase(), undefined, () => this.jump(kind, -1)),
      ]),
      on([...'0123456789'], undefined, ({ name }) =>
        projector.seek(Math.round((Number(name) * projector.last) / 10)),
      ),
      on('home', undefined, () => projector.seek(0)),
      on(
        'end',
        undefined,
        paused(() => projector.seek(projector.last)),
      ),
      on(
        ['up', 'k'],
        undefined,
        paused(() => scroll.top--),
      ),
      on(
        ['down', 'j'],
        undefined,
        paused(() => scroll.top++),
      ),
      on(
        'L',
        undefined,
        show(() => new Reader(app, 'Log', log, [], Infinity)),
      ),
      on(['q', 'esc'], 'leave', () => app.close()),
      on(
        '?',
        'keys',
        show(() => new Reader(app, 'Replay', sectionRows([KEYS]))),
      ),
    ];
  }

  draw(size: Size) {
    return createElement(ReplayView, { projector: this.projector, size });
  }

  closed(): void {
    this.gone = true;
    this.projector.pause();
  }
}
