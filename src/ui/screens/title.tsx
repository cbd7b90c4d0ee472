import { DEFAULT_RULES, parseRules } from '../../effects/modules/index.ts';
import { rulesFor } from '../../game/game.ts';
import type { Setup } from '../../gm/setup.ts';
import { codeSession, dailyMission } from '../../play/missions.ts';
import { continueSession, newSession } from '../../play/open.ts';
import type { Session } from '../../play/session.ts';
import { listSlots } from '../../saves/folder.ts';
import type { App } from '../app.tsx';
import { type Binding, on, type Screen } from '../screen.ts';
import type { Size } from '../terminal/terminal.ts';
import { accent, bold, named, quiet } from '../theme.ts';
import { Menu } from '../widgets/menu.ts';
import { Rows } from '../widgets/Rows.tsx';
import { centred, fit } from '../widgets/text.ts';
import { CodeScreen } from './code.tsx';
import { GameScreen } from './game.ts';
import { hallScreen } from './hall.ts';
import type { Item } from './list.tsx';
import { defaultSetup, newGameScreen } from './new-game.ts';
import { ReferenceScreen } from './reference.tsx';
import { settingsScreen } from './settings.ts';

const NAME = [
  ' █████   ████   ██   ██   ████   ██     █████   ██  ██',
  '██      ██  ██  ██   ██  ██  ██  ██     ██  ██  ██  ██',
  '██      ██████   ██ ██   ██████  ██     █████    ████ ',
  '██      ██  ██    ███    ██  ██  ██     ██  ██    ██  ',
  ' █████  ██  ██     █     ██  ██  █████  ██  ██    ██  ',
];

const RIDER = String.raw`
                             |>>>
            _.--._           |
       ____/ [==] \____      |
      /   /\______/\   \     |
     [___|  | /\ |  |___]    |
      ||  \_|_\/_|_/  \\=====O
     [##]   /====\           |
     [##]  /_/  \_\          |
      ''   | |  | |          |
          <  |  |  >         |
           \ \  / /
 ..  _ .. /___||___\ .. __ ..  .`
  .split('\n')
  .slice(1);

export class TitleScreen implements Screen {
  private readonly menu = new Menu<Item>();

  constructor(private readonly app: App) {
    this.resumed();
  }

  private play(opening: Promise<Session>): void {
    const { app } = this;
    const enter = (session: Session) => {
      app.home();
      app.open(new GameScreen(app, session));
    };
    app.wait(opening.then(enter));
  }

  resumed(): void {
    const { app } = this;
    const latest = listSlots()[0]?.slot;
    const start = (setup: Setup) => this.play(newSession(setup));
    const configure = (mode: Setup['mode']) => () => app.open(newGameScreen(app, mode, start));
    const resume = (slot: string) => this.play(continueSession(slot));
    const browse = async () => app.open((await import('./saves.ts')).savesScreen(app, resume));
    this.menu.show(
      [
        ...(latest
          ? [
              {
                label: 'Continue',
                about: `Go on with the game last played, saved as "${latest}".`,
                take: () => resume(latest),
              },
            ]
          : []),
        {
          label: 'Quick start',
          about: 'A short campaign with a ready-made pilot.',
          take: () => start({ ...defaultSetup('campaign'), quick: true, length: 'short' }),
        },
        {
          label: 'New campaign',
          about: 'Make a pilot, and choose the length and the rules.',
          take: configure('campaign'),
        },
        { label: 'Single mission', about: 'Half an hour with a stock squad.', take: configure('mission') },
        { label: 'Skirmish', about: 'One battle, and no story.', take: configure('skirmish') },
        {
          label: 'Daily mission',
          about: 'The same for everybody, until midnight UTC.',
          take: () => start(dailyMission()),
        },
        {
          label: 'Mission code',
          about: "Play a friend's mission, or one from any debriefing.",
          take: () => app.open(new CodeScreen(app, (code) => this.play(codeSession(code)))),
        },
        {
          label: 'Saved games',
          about: 'Continue, export, import or delete.',
          take: () => app.wait(browse()),
        },
        {
          label: 'Hall of fame',
          about: 'Finished runs, the fallen, and their replays.',
          take: () => app.open(hallScreen(app)),
        },
        {
          label: 'Reference',
          about: 'Every rule, frame, skill and item.',
          take: () => app.open(new ReferenceScreen(app, rulesFor({ modules: parseRules(DEFAULT_RULES) }))),
        },
        {
          label: 'Settings',
          about: 'Animation, characters and standing orders.',
          take: () => app.open(settingsScreen(app)),
        },
        { label: 'Quit', take: () => app.quit() },
      ],
      0,
    );
  }

  bindings(): Binding[] {
    return [...this.menu.bindings('select', (item) => item.take?.()), on('q', 'quit', () => this.app.quit())];
  }

  draw({ columns, rows }: Size) {
    const menu = this.menu.rows(26, RIDER.length, (item) => item);
    const body = [
      ...NAME.map((row) => bold(accent(row))),
      '',
      quiet('When all else has failed, they send for you.'),
      '',
      ...RIDER.map((row, index) => `${named('yellow')(fit(row, 36))}${fit(menu[index] ?? '', 26)}`),
      '',
      this.menu.current?.about ?? '',
    ];
    const above = Array<string>(Math.max(0, (rows - body.length + 1) >> 1)).fill('');
    return (
      <Rows rows={[...above, ...body.map((row) => centred(row, columns))]} width={columns} height={rows} />
    );
  }
}
