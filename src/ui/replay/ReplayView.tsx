import { Box } from 'ink';
import type { Field } from '../../battle/figure.ts';
import { BattleView } from '../battle/BattleView.tsx';
import { isStanding } from '../battle/map.ts';
import { openingPrompt, outcomePrompt } from '../battle/prompts.ts';
import { StoryView } from '../story/StoryView.tsx';
import type { Size } from '../terminal/terminal.ts';
import { accent, bold, inverse, quiet } from '../theme.ts';
import { Rows } from '../widgets/Rows.tsx';
import { fit, widthOf, wrap } from '../widgets/text.ts';
import type { Projector } from './projector.ts';

const NOTCH_GAP = 4;

/** The whole game as a line, with a bead for here. It is notched as finely as there is room for. */
function timeline({ reel, at, last }: Projector, width: number): string {
  const column = (stop: number) => Math.round((stop / Math.max(1, last)) * (width - 1));
  const cells = Array<string>(width).fill('─');
  const notches = (['battle', 'mission'] as const)
    .map((kind) => reel.stops.flatMap(({ starts }, stop) => (starts.includes(kind) ? column(stop) : [])))
    .find(({ length }) => length * NOTCH_GAP <= width);
  for (const notch of notches ?? []) cells[notch] = '+';
  const here = column(at);
  return accent(cells.slice(0, here).join('')) + bold('●') + quiet(cells.slice(here + 1).join(''));
}

function placeRow(projector: Projector, width: number, filmed: boolean): string {
  const { reel, at, last, playing, speed } = projector;
  const mission = reel.stops[at]?.banner.mission;
  const state = playing ? 'PLAYING' : at < last ? 'PAUSED' : 'THE END';
  const left = filmed ? bold('CAVALRY') : `${inverse(bold(` ${fit(state, 7)} `))} ${fit(speed.name, 4)}`;
  const count = `${at + 1}/${last + 1}`.padStart(`${last + 1}`.length * 2 + 1);
  const right = `${mission ? `mission ${mission.join('/')}  ` : ''}${count}`;
  return ` ${left} ${timeline(projector, Math.max(1, width - widthOf(left + right) - 5))}  ${right}`;
}

function promptOf({ playback, reel, at }: Projector) {
  const { page, question, field } = playback.transcript.picture;
  if (playback.busy) return undefined;
  if (question) return (width: number) => wrap(bold(question.text), width).map((row) => fit(row, width));
  if (field?.outcome) return outcomePrompt(field.outcome);
  return reel.stops[at]?.starts.includes('battle') ? openingPrompt(page) : undefined;
}

/** Between turns the camera stays with whoever was last seen to act, or else with the squad. */
function focusOf({ reel, at }: Projector, { figures }: Field) {
  const actor = reel.eventsOf(at).findLast((event) => event.type === 'attack' || event.type === 'moved');
  const squad = Object.values(figures).filter((figure) => figure.side === 'squad' && isStanding(figure));
  return (figures[actor?.unit ?? ''] ?? (reel.stops[at]?.starts.length ? squad[0] : undefined))?.at;
}

interface Props {
  readonly projector: Projector;
  readonly size: Size;
  /** A cast has no controls to show. */
  readonly filmed?: boolean;
}

/** The game's own screens, a row short, over a line that says where this is. */
export function ReplayView({ projector, size: { columns, rows }, filmed = false }: Props) {
  const { playback, camera, scroll } = projector;
  const { field, banner } = playback.transcript.picture;
  const size = { columns, rows: rows - 1 };
  return (
    <>
      <Box flexDirection="column" height={size.rows} flexShrink={0}>
        {field && banner.phase === 'battle' ? (
          <BattleView
            playback={playback}
            field={field}
            camera={camera}
            size={size}
            dressing={{ prompt: promptOf(projector), overlay: { focus: focusOf(projector, field) } }}
          />
        ) : (
          <StoryView playback={playback} scroll={scroll} size={size} />
        )}
      </Box>
      <Rows rows={[placeRow(projector, columns, filmed)]} width={columns} />
    </>
  );
}
