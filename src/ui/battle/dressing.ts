import { waiting } from '../../battle/alternate.ts';
import { type Field, figureOf } from '../../battle/figure.ts';
import { nameOf } from '../../battle/orders.ts';
import { priceOf } from '../../battle/price.ts';
import { enemiesOf, occupant } from '../../battle/roster.ts';
import { spot } from '../../board/cell.ts';
import { costText } from '../../reference/offers.ts';
import { explain } from '../../tactics/explain.ts';
import { bad, bold, quiet, special } from '../theme.ts';
import { memo } from '../widgets/memo.ts';
import { atMost, spread, wrap } from '../widgets/text.ts';
import type { Dressing } from './BattleView.tsx';
import { diagramRows, rosterRows } from './cards.ts';
import type { BattleControls } from './controls.ts';
import { outpacedRows, warningRows } from './intents.ts';
import type { Overlay } from './map.ts';
import { outlookRows } from './outlook.ts';
import {
  aimDaubs,
  type Daubs,
  fieldOfFire,
  layered,
  pathDaubs,
  reachDaubs,
  warningDaubs,
} from './overlays.ts';
import { actorRows, aimRows, terrainRows, unitRows } from './panels.ts';
import { SIGNS } from './signs.ts';
import type { Outlook } from './situation.ts';

function overlayOf(controls: BattleControls, field: Field, { warnings }: Outlook): Overlay {
  const { aiming, situation, fight, cursor, planned, showThreats } = controls;
  const { unit } = situation;
  const spent = fight.battle.units.filter(
    (one) => one.side === 'squad' && one.acted && one.state === 'active',
  );
  const inks: Overlay['inks'] = {
    ...Object.fromEntries(spent.map(({ id }) => [id, 'spent'])),
    ...(unit && { [unit.id]: 'acting' }),
  };
  if (aiming) return { ground: new Map(aimDaubs(field, aiming)), inks, cursor: aiming.cursor };
  const there = occupant(fight, spot(cursor), unit);
  const watched = there?.side === 'enemy' ? [there] : showThreats && unit ? enemiesOf(fight, unit) : [];
  const daubs: Daubs = [
    ...reachDaubs(situation, there && unit ? unit.at : planned),
    ...watched.flatMap((enemy) => fieldOfFire(fight, enemy)),
    ...warningDaubs(
      field,
      warnings,
      (warning) =>
        showThreats ||
        (there ? [warning.unit.id, warning.target?.id].includes(there.id) : warning.target?.id === unit?.id),
    ),
    ...pathDaubs(situation.wayTo(planned)?.path ?? []),
  ];
  return { ground: layered(daubs, !!fight.rules.parts.reach), inks, cursor };
}

/** Where moves are actions: the mark that each leaves on the map, or its key, and what more it costs. */
const speedRows = ({ situation }: BattleControls, width: number) =>
  situation.offers.flatMap((offer) => {
    const { key, action, self } = offer;
    const sign = key === 'move' ? SIGNS.reach.trim() : key === 'boost' ? SIGNS.boost.trim() : action.shortcut;
    const row = spread(`${sign} ${nameOf(offer)}`, action.toll?.(self)?.text ?? '', width);
    return sign && !priceOf(offer).blocked ? [row] : [];
  });

function focusRows(controls: BattleControls, width: number): string[] {
  const { aiming, situation, fight, cursor } = controls;
  if (aiming)
    return aiming.aim
      ? [
          ...(situation.forfeitsMove(aiming.aim) ? [bad('Firing gives up your move')] : []),
          ...aimRows(aiming.aim, width),
        ]
      : [...terrainRows(fight, aiming.cursor, width), quiet('It cannot be aimed there.')];
  const there = occupant(fight, spot(cursor), situation.unit);
  if (there)
    return unitRows(
      fight,
      there,
      width,
      there.side === 'enemy' && !situation.declared ? explain(fight, there) : undefined,
      situation.unit,
    );
  const { unit } = situation;
  const own = unit?.at === cursor && fight.rules.parts.diagram ? figureOf(fight, unit) : undefined;
  if (own?.diagram) return [...speedRows(controls, width), ...diagramRows(own, width, true)];
  // Notes on the ground come last, so that the figures stay on the same rows from cell to cell.
  const [ground = '', ...notes] = terrainRows(fight, cursor, width);
  const figures = situation.from(cursor, (outlook) => outlookRows(situation, cursor, outlook, width));
  return [ground, ...figures, ...notes];
}

/** What the pilot has ready, for terminals with room to spare. */
function readyRows({ situation }: BattleControls, width: number): string[] {
  const own = situation.offers.filter(
    ({ key, self, action }) => action.id === 'attack' || (key !== self.key && action.id !== 'bombard'),
  );
  return own.map((offer) => {
    const row = spread(nameOf(offer), costText(offer), width);
    return priceOf(offer).blocked ? quiet(row) : row;
  });
}

/** Given room, the pilot's own parts stay in view wherever the cursor is. */
function partRows({ situation: { unit }, fight, cursor, aiming }: BattleControls, width: number): string[] {
  if (!unit || !fight.rules.parts.diagram || (unit.at === cursor && !aiming)) return [];
  const rows = diagramRows(figureOf(fight, unit), width, true);
  return rows.length ? [bold(`${unit.name}'s parts`), ...rows] : [];
}

function goalRows({ fight }: BattleControls, width: number): string[] {
  const { optional } = fight.battle.objective;
  if (!optional) return [];
  // A bounty is there to be won. The other goals start out met, and are there to be lost.
  const [met, unmet] = optional.id === 'bounty' ? [' (done)', ''] : ['', ' (missed)'];
  return wrap(`${bold('Optional:')} ${special(optional.text)}${quiet(optional.met ? met : unmet)}`, width);
}

/** Stacks sections from the top, and keeps the foot in view whatever is above it. */
const stacked = (top: readonly string[], foot: readonly string[], width: number, height: number) => {
  const tight = top.length + foot.length > height ? top.filter(Boolean) : top;
  const head = atMost(tight, Math.max(height - foot.length, height - 3), width);
  return [...head, ...Array<string>(Math.max(0, height - head.length - foot.length)).fill(''), ...foot].slice(
    0,
    height,
  );
};

const LEAST_INTENTS = 3;

/** These are the same wherever the cursor is. */
const kept = {
  actor: memo<string[]>(),
  goal: memo<string[]>(),
  late: memo<string[]>(),
  plans: memo<string[]>(),
  roster: memo<readonly string[]>(),
  waiting: memo<string[]>(),
};

const section = (heading: string, rows: string[]) => (rows.length ? [bold(heading), ...rows, ''] : []);

/** All that the controls add for one place of the cursor, or one aim. */
function viewFrom(controls: BattleControls, field: Field): Dressing {
  const { situation, fight, cursor, aiming } = controls;
  const { unit } = situation;
  const at = aiming ? (unit?.at ?? cursor) : controls.planned;
  // A warning's line must end where the pilot is imagined, so its target is copied while it stands there.
  const outlook = situation.from(at, (seen) => ({
    ...seen,
    warnings: seen.warnings.map((warning) => ({
      ...warning,
      target: warning.target && { ...warning.target },
    })),
  }));
  const intents = (width: number, room: number) => {
    const late = outlook.warnings.length
      ? kept.late([situation, width], () => outpacedRows(fight, width))
      : [];
    return [...late, ...warningRows(outlook.warnings, width, room - late.length, unit)];
  };
  const goal = (width: number) => kept.goal([situation, width], () => goalRows(controls, width));
  // With no intents to list, the room goes to who is left and how hurt.
  const roster = (width: number, room: number) =>
    kept.roster([field, situation, width, room], () => rosterRows(field, width, room));
  const studied = aiming ? undefined : occupant(fight, spot(cursor), unit);
  /** What goes under the panel where there is no second one. It gives way to whatever is being studied. */
  const footRows = (width: number, spare: number) => {
    const { warnings } = outlook;
    if (!warnings.length) return roster(width, spare - 1);
    if (aiming && spare < LEAST_INTENTS) return [];
    // An enemy's card ends with how to beat it, which matters more than what the others intend.
    if (studied?.side === 'enemy' && warnings.length >= spare)
      return warningRows(
        warnings.filter((warning) => warning.unit.id === studied.id),
        width,
      );
    return intents(width, Math.max(LEAST_INTENTS, spare));
  };
  const panel = (width: number, height: number, alone: boolean) => {
    const actor = kept.actor([situation, width, height], () =>
      unit ? [...actorRows(fight, unit, width, height > 20), ''].slice(0, height > 20 ? undefined : 6) : [],
    );
    const top = [...actor, ...focusRows(controls, width)];
    const parts = alone || top.length + 5 > height ? [] : partRows(controls, width);
    const spare = height - top.filter(Boolean).length;
    const foot = alone ? footRows(width, spare) : parts;
    const roomForGoal = alone && top.length + foot.length + 3 <= height;
    return stacked(top, roomForGoal ? [...foot, ...goal(width)] : foot, width, height);
  };
  const second = (width: number, height: number) => [
    ...section(spread('Enemy intents', quiet('hit, damage'), width), intents(width, height - 2)),
    ...kept.plans([situation, width], () => [
      ...goal(width),
      ...(goal(width).length ? [''] : []),
      ...section('Ready', readyRows(controls, width)),
    ]),
  ];
  const [lastPanel, lastSecond] = [memo<string[]>(), memo<string[]>()];
  return {
    overlay: overlayOf(controls, field, outlook),
    waiting: kept.waiting([situation], () => waiting(fight, 'squad').map(({ id }) => id)),
    panel: (...room) => lastPanel(room, () => panel(...room)),
    second: (...room) => lastSecond(room, () => second(...room)),
  };
}

const lastView = memo<Dressing>();

/** All that the controls add to the picture. */
export function dressingOf(controls: BattleControls, field: Field): Dressing {
  const { situation, cursor, aiming, showThreats, menu } = controls;
  const inputs = [
    field,
    situation,
    cursor,
    controls.planned,
    showThreats,
    aiming,
    aiming?.aim,
    aiming?.cursor,
  ];
  return {
    ...lastView(inputs, () => viewFrom(controls, field)),
    popup: menu && ((size) => menu.popup(size)),
  };
}
