import { Box } from 'ink';
import type { Field } from '../../battle/figure.ts';
import type { Recap } from '../../words/recap.ts';
import type { Playback } from '../playback.ts';
import type { Size } from '../terminal/terminal.ts';
import { Header } from '../widgets/Header.tsx';
import { memo } from '../widgets/memo.ts';
import { Rows } from '../widgets/Rows.tsx';
import { fit, tipRows } from '../widgets/text.ts';
import type { Camera } from './camera.ts';
import { conditionRows, diagramRows, objectiveLine, pilotCard, rosterRows, squadStrip } from './cards.ts';
import { logRows } from './log.ts';
import type { Overlay } from './map.ts';

/** What a player adds to the picture of a battle. A replay has none of it. */
export interface Dressing {
  readonly overlay?: Overlay;
  /** The panel beside the map, and a second where there is room. */
  panel?(width: number, height: number, alone: boolean): string[];
  second?(width: number, height: number): string[];
  /** Takes the foot of the log. */
  prompt?(width: number, height: number): string[];
  /** The prompt made narrow, for the foot of the panel where it would otherwise hide the log. */
  aside?(width: number): string[];
  /** Heads the log, if some of its news does not fit. */
  readonly recap?: Recap;
  /** Floats over the map. */
  popup?(size: Size): string[];
  /** Those of the squad who have yet to go. */
  readonly waiting?: readonly string[];
}

const PANEL = 29;
const LEAST_LOG = 5;

/** Where the enemies are already listed under the map, the squad is shown in their place. */
function watchingPanel(field: Field, width: number, height: number, listed: boolean): string[] {
  const actor = field.figures[field.acting ?? ''];
  const card = actor
    ? [...pilotCard(actor, width), ...conditionRows(actor, width, 1), ...diagramRows(actor, width, true)]
    : [];
  const rest = listed
    ? Object.values(field.figures)
        .filter(({ id, side, tough }) => side === 'squad' && tough && id !== field.acting)
        .flatMap((mech) => [...pilotCard(mech, width), ''])
    : rosterRows(field, width, height - card.length);
  return [...padded(card, Math.max(card.length, Math.min(5, height - rest.length))), ...rest];
}

const padded = (rows: readonly string[], height: number) =>
  Array.from({ length: height }, (_, index) => rows[index] ?? '');

interface Props {
  readonly playback: Playback;
  readonly field: Field;
  readonly camera: Camera;
  readonly size: Size;
  readonly dressing?: Dressing;
  readonly tip?: string;
}

/** Moving the cursor changes none of these. */
const kept = {
  map: memo<string[]>(),
  log: memo<string[]>(),
  roster: memo<string[]>(),
  squad: memo<string[]>(),
  objective: memo<string>(),
};

export function BattleView({ playback, field, camera, size, tip, dressing = {} }: Props) {
  const { picture } = playback.transcript;
  const { title, battle } = picture.banner;
  const columns = Math.min(field.board.width, (size.columns - PANEL - 3) >> 1);
  const rows = Math.min(field.board.height, size.rows - 4 - LEAST_LOG);
  const { overlay = {}, waiting, recap } = dressing;
  const now = [playback.transcript, playback.revision, size.columns, size.rows];
  const map = kept.map([...now, overlay], () =>
    camera.rows(field, overlay, playback.flourish, columns, rows),
  );
  const beside = size.columns - columns * 2 - 4;
  const split = beside >= PANEL * 2 + 2 && dressing.second !== undefined;
  const panelWidth = split ? (beside - 2) >> 1 : Math.min(beside + (beside > PANEL ? 0 : 1), 64);
  // A tall terminal gives the panels more rows than the map has, and the log the rest.
  const top = Math.max(map.length, Math.min(24, size.rows - 14));
  const logHeight = size.rows - top - 2;
  const tips = tipRows(tip, size.columns - 2);
  const wide = dressing.prompt?.(size.columns - 2, logHeight - tips.length) ?? [];
  const narrow = wide.length + tips.length + 3 > logHeight ? (dressing.aside?.(panelWidth) ?? []) : [];
  const aside = narrow.length <= top ? narrow : [];
  const prompt = [...(aside.length ? [] : wide), ...tips];
  const popup = dressing.popup?.({ columns: columns * 2 + 2, rows: size.rows }) ?? [];
  // The ends of lines beside a popup would be noise.
  const covered = popup.length > top;
  const room = covered ? 0 : Math.max(0, logHeight - prompt.length);
  const log = kept.log([...now, room, recap], () =>
    logRows(playback.transcript, recap, size.columns - 2, room, logHeight > LEAST_LOG * 2),
  );
  const squad = kept.squad([...now, covered, String(waiting)], () => [
    covered ? '' : squadStrip(field, size.columns - 2, waiting),
  ]);
  const round = `round ${field.round}/${field.objective.rounds}`;
  const roster = kept.roster(now, () =>
    top - map.length >= 3 ? rosterRows(field, columns * 2, top - map.length).map((row) => ` ${row}`) : [],
  );
  const panel =
    dressing.panel?.(panelWidth, top, !split) ??
    watchingPanel(field, panelWidth, top - aside.length, roster.length > 0);
  return (
    <>
      <Header
        title={title}
        parts={[battle && battle[1] > 1 && `battle ${battle.join('/')}`, round]}
        right={kept.objective(now, () => objectiveLine(field))}
        width={size.columns}
        ruled={false}
      />
      <Box height={top} flexShrink={0}>
        <Rows rows={[...map, ...roster]} width={columns * 2 + 2} height={top} />
        <Rows
          rows={aside.length ? [...padded(panel, top - aside.length), ...aside] : panel}
          width={panelWidth}
          height={top}
          indent={1}
        />
        {split && (
          <Rows rows={dressing.second?.(panelWidth, top) ?? []} width={panelWidth} height={top} indent={2} />
        )}
      </Box>
      <Rows rows={squad} width={size.columns - 1} indent={1} />
      <Rows rows={log} width={size.columns - 1} height={logHeight} indent={1} />
      <Rows
        rows={prompt.map((row) => fit(row, size.columns - 1))}
        width={size.columns - 1}
        at={[1, size.rows - prompt.length]}
      />
      <Rows rows={popup} width={size.columns} at={[0, 1]} />
    </>
  );
}
