import { Box } from 'ink';
import { clamp } from '../../basics/lists.ts';
import type { Card, Picture } from '../../game/picture.ts';
import { conditionRows, hpBar } from '../battle/cards.ts';
import type { Playback } from '../playback.ts';
import type { Size } from '../terminal/terminal.ts';
import { accent, bad, bold, quiet, special } from '../theme.ts';
import { Header } from '../widgets/Header.tsx';
import { memo } from '../widgets/memo.ts';
import { Rows } from '../widgets/Rows.tsx';
import {
  clockLine,
  fit,
  hanging,
  logLine,
  paragraphs,
  pips,
  spread,
  tipRows,
  wrap,
} from '../widgets/text.ts';
import type { Choosing } from './choosing.ts';

const SIDEBAR = 32;
const LEAST_MENU = 5;

/** How far down a long page the reader is. */
export class Scroll {
  top = 0;
  /** Rows on screen, and rows below them, as of the last frame. */
  shown = 0;
  below = 0;

  window(rows: readonly string[], height: number): string[] {
    const cut = rows.length > height;
    this.shown = cut ? height - 1 : height;
    this.top = clamp(this.top, 0, Math.max(0, rows.length - this.shown));
    this.below = Math.max(0, rows.length - this.top - this.shown);
    const more = quiet(this.below ? '▼ Space for more' : '▲ Space for the top');
    return cut ? [...rows.slice(this.top, this.top + this.shown), more] : [...rows];
  }

  turn(): void {
    this.top = this.below ? this.top + Math.max(1, this.shown - 1) : 0;
  }
}

const traitsOf = ({ traits }: Card) =>
  traits.map(({ name, checked }) => (checked ? bad(`(${name})`) : name)).join(quiet(' · '));

function cardRows({ field }: Picture, card: Card, width: number): string[] {
  const mech = field?.figures[card.id];
  const state = card.fate === 'ready' ? quiet(`${card.frame} L${card.level}`) : bad(card.fate);
  const vitals = mech
    ? [
        `${hpBar(mech, 10)} ${mech.hp}/${mech.stats.hp}  repairs ${mech.repairs}`,
        ...conditionRows(mech, width),
      ]
    : [];
  return [spread(bold(accent(card.callsign)), state, width), ...wrap(traitsOf(card), width), ...vitals];
}

const frontRows = ({ banner }: Picture, width: number) =>
  banner.fronts.map(({ name, filled, size }) => spread(name, pips(filled, size, bad), width));

function sidebar(picture: Picture, width: number): string[] {
  const fronts = frontRows(picture, width);
  return [
    ...picture.crew.flatMap((card) => [...cardRows(picture, card, width), '']),
    ...(fronts.length ? [bold('The war'), ...fronts] : []),
  ];
}

/** One line for the squad, where there is no room for a sidebar. */
function crewStrip({ crew, field }: Picture, width: number): string {
  const brief = (card: Card) => {
    const mech = field?.figures[card.id];
    const traits = pips(card.traits.filter(({ checked }) => !checked).length, card.traits.length, accent, [
      '●',
      '○',
    ]);
    const state =
      card.fate !== 'ready' ? bad(card.fate) : mech ? `${hpBar(mech, 5)} ${mech.hp}` : quiet(card.frame);
    return fit(`${bold(card.callsign)} ${traits} ${state}`, Math.floor(width / crew.length));
  };
  return crew.map(brief).join('');
}

function pageRows({ transcript, flourish }: Playback, width: number, roomy: boolean): string[] {
  const { picture, lines, pageStart } = transcript;
  const { page, banner, question, crew } = picture;
  const log = lines.slice(pageStart).flatMap((line) => hanging(logLine(line), width));
  const rolling = flourish?.kind === 'dice' ? [bold(`d20 [${String(flourish.face).padStart(2)}]`)] : [];
  const resting = banner.phase === 'rest';
  const mechs = resting && !roomy ? crew.flatMap((card) => restRows(picture, card, width)) : [];
  const war = page.title === 'Base' && !roomy ? [banner.fronts.map(clockLine).join('   ')] : [];
  const blocks = [
    resting || question || rolling.length ? [] : log,
    paragraphs(page.text, width),
    page.notes.flatMap((note) => hanging(special(`• ${note}`), width)),
    war.flatMap((line) => wrap(line, width)),
    mechs,
    resting ? log.slice(-3) : question || rolling.length ? [...log, ...rolling] : [],
    question ? wrap(bold(question.text), width) : [],
  ].filter((block) => block.length);
  return blocks.flatMap((block, index) => (index ? ['', ...block] : block));
}

function restRows({ field }: Picture, card: Card, width: number): string[] {
  const mech = field?.figures[card.id];
  if (!mech) return [];
  return [
    `${fit(bold(card.callsign), 13)}${hpBar(mech, 10)} ${fit(`${mech.hp}/${mech.stats.hp}`, 6)} repairs ${mech.repairs}  ${conditionRows(mech, width - 42, 1).join('')}`,
  ];
}

/** The page, its menu, and a panel about the option picked out. */
function foldedRows(
  text: string[],
  scroll: Scroll,
  choosing: Choosing | undefined,
  width: number,
  height: number,
): string[] {
  const count = choosing?.menu.items.length ?? 0;
  // The page gives way last: first the panel shrinks, then the menu scrolls.
  const least = Math.min(count, LEAST_MENU);
  const wanted = choosing?.panelHeight(width) ?? 0;
  const panelHeight = Math.min(wanted, Math.max(5, height - text.length - least - 1));
  const menuHeight = Math.min(count, Math.max(least, height - text.length - panelHeight - 1));
  const room = height - menuHeight - panelHeight - (count ? 1 : 0);
  const airy = room - text.length >= 2;
  return [
    ...[...(airy ? [''] : []), ...scroll.window(text, room), ''].map((row) => ` ${row}`),
    ...(choosing?.rows(width + 3, menuHeight) ?? []),
    ...(airy ? [''] : []),
    ...(
      choosing?.panel(
        width,
        Math.min(wanted + 3, panelHeight + Math.max(0, room - text.length - 2) * (count > 12 ? 1 : 0)),
      ) ?? []
    ).map((row) => ` ${row}`),
  ];
}

interface Props {
  readonly playback: Playback;
  readonly scroll: Scroll;
  readonly size: Size;
  /** A replay has none. */
  readonly choosing?: Choosing;
  readonly tip?: string;
}

const kept = { page: memo<string[]>(), sidebar: memo<string[]>() };

export function StoryView({ playback, scroll, size, choosing, tip }: Props) {
  const { picture } = playback.transcript;
  const { banner, page, crew } = picture;
  const roomy = size.columns >= 80 + SIDEBAR && crew.length > 0;
  const width = Math.min(110, size.columns - (roomy ? SIDEBAR + 3 : 0)) - 4;
  const crewless = roomy || !crew.length || banner.phase === 'rest' || banner.phase === 'ended';
  const strip = tip || crewless ? tipRows(tip, size.columns - 2) : [crewStrip(picture, size.columns - 2)];
  const height = size.rows - 2 - strip.length;
  const now = [playback.transcript, playback.revision, width, roomy];
  const text = kept.page(now, () => pageRows(playback, width, roomy));
  const unfolded =
    roomy && banner.phase === 'base' && choosing?.unfolded(width + 3, height - text.length - 2);
  const rows = unfolded
    ? [...['', ...scroll.window(text, text.length), ''].map((row) => ` ${row}`), ...unfolded]
    : foldedRows(text, scroll, choosing, width, height);
  const mission = banner.phase === 'base' && banner.mission && `mission ${banner.mission.join('/')}`;
  return (
    <>
      <Header
        title={banner.title}
        parts={[page.title, mission]}
        right={banner.clocks.map(clockLine).join('  ')}
        width={size.columns}
      />
      <Box height={height} flexShrink={0}>
        <Rows rows={rows} width={width + 3} height={height} indent={1} />
        {roomy && (
          <Rows
            rows={kept.sidebar(now, () => ['', ...sidebar(picture, SIDEBAR - 1)])}
            width={SIDEBAR}
            height={height}
            indent={3}
          />
        )}
      </Box>
      <Rows rows={strip} width={size.columns - 1} indent={1} />
    </>
  );
}
