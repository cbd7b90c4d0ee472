import { choices, inBattle } from '../../game/choices.ts';
import { journalOf } from '../../gm/journal.ts';
import type { Pilot } from '../../pilot/pilot.ts';
import type { Session } from '../../play/session.ts';
import { crewSheets } from '../../words/sheets.ts';
import type { Transcript } from '../../words/transcript.ts';
import { type Binding, on } from '../screen.ts';
import { logTail } from '../widgets/text.ts';
import type { Host } from './host.ts';
import { BATTLE_KEYS, KEYS_EVERYWHERE } from './keys.ts';
import { type Item, ListScreen } from './list.tsx';
import { Reader, sectionRows } from './reader.tsx';
import { explain, ReferenceScreen } from './reference.tsx';
import { settingsScreen } from './settings.ts';

function pauseScreen(host: Host, { slot, seed, handedOver }: Session, views: readonly Item[]): ListScreen {
  const { app, gm, seen } = host;
  const canRetreat = inBattle(seen) && choices(seen).some(({ id }) => id === 'retreat');
  const retreat = () => {
    app.close(2);
    host.give({ id: 'retreat' });
  };
  const confirmRetreat = () =>
    app.open(
      new ListScreen(app, 'Retreat?', () => [
        { label: 'Fight on', take: () => app.close(2) },
        { label: 'Retreat, and lose this battle', take: retreat },
      ]),
    );
  const command = ({ id, callsign }: Pilot): Item => ({
    label: `${callsign} is played by`,
    aside: handedOver.has(id) ? 'the AI' : 'you',
    about: 'In battle. A squadmate in the hands of the AI goes when you pick them, or when nobody else can.',
    change() {
      if (!handedOver.delete(id)) handedOver.add(id);
      app.changeSettings({ handedOver: { seed, pilots: [...handedOver] } });
    },
  });
  const items = (): Item[] => [
    { label: 'Back to the game', take: () => app.close() },
    {
      label: 'Leave the game',
      about: `It is saved as "${slot.name}", and will continue from exactly here.`,
      take: () => app.close(2),
    },
    ...views,
    ...gm.campaign.crew.slice(1).map(command),
    { label: 'Reference', take: () => app.open(new ReferenceScreen(app, gm.rules)) },
    { label: 'Settings', take: () => app.open(settingsScreen(app)) },
    ...(canRetreat
      ? [
          {
            label: 'Retreat',
            about: 'The battle is lost, and the mechs come home as they are.',
            take: confirmRetreat,
          },
        ]
      : []),
  ];
  return new ListScreen(app, 'Paused', items);
}

/** The keys that look away from the game without changing it. */
export function asideBindings(
  host: Host,
  transcript: Transcript,
  session: Session,
  topics: () => string[],
): Binding[] {
  const { app, gm, seen } = host;
  const fighting = seen.campaign.stage.at === 'battle';
  const enlisted = seen.campaign.crew.length > 0;
  const crew = () => app.open(new Reader(app, 'Crew', sectionRows(crewSheets(gm))));
  const journal = () => app.open(new Reader(app, 'Journal', sectionRows(journalOf(gm))));
  const log = () =>
    app.open(new Reader(app, 'Log', (width) => logTail(transcript.lines, width, Infinity), [], Infinity));
  const views = enlisted
    ? [
        { label: 'Crew', take: crew },
        { label: 'Journal', take: journal },
        { label: 'Log', take: log },
      ]
    : [];
  const { title, text, notes } = seen.campaign.page;
  const orders = { heading: title, lines: [...text, ...notes] };
  const keys = sectionRows([...(fighting ? [orders, ...BATTLE_KEYS] : []), KEYS_EVERYWHERE]);
  return [
    ...(enlisted
      ? [
          on('c', 'crew', crew),
          on('J', fighting ? undefined : 'journal', journal),
          on('L', fighting ? 'log' : undefined, log),
        ]
      : []),
    on(['q', 'esc'], 'menu', () => app.open(pauseScreen(host, session, views))),
    on('?', 'help', () => explain(app, gm.rules, topics(), keys)),
  ];
}
