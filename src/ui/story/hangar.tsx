import { Box } from 'ink';
import { groupBy } from '../../basics/lists.ts';
import { capital } from '../../basics/text.ts';
import { entry } from '../../content/content.ts';
import type { Choice } from '../../game/choice.ts';
import { pointsLeft, UPGRADE_KINDS } from '../../mech/levels.ts';
import { MOUNT_TAKES } from '../../mech/loadout.ts';
import { type Binding, on } from '../screen.ts';
import type { Host } from '../screens/host.ts';
import type { Size } from '../terminal/terminal.ts';
import { bold, good, inverse, quiet } from '../theme.ts';
import { Header } from '../widgets/Header.tsx';
import { memo } from '../widgets/memo.ts';
import { Rows } from '../widgets/Rows.tsx';
import { atMost, widthOf } from '../widgets/text.ts';
import { Choosing } from './choosing.ts';
import { mechRows } from './mech.ts';
import { type Option, optionsOf } from './option.ts';

const BAY_NAMES: Readonly<Record<string, string>> = {
  skill: 'Skills',
  licence: 'Licences',
  stat: 'Stats',
  core: 'Cores',
  frame: 'Frame',
  system: 'Systems',
};
const OWN_KEYS = ['suggest', 'continue', 'undo'];

/** The hangar's choices, sorted into bays. */
export class Hangar {
  readonly choosing: Choosing;
  private bays = new Map<string, Option[]>();
  private readonly lastMech = memo<readonly string[]>();
  private bay = 0;
  private canSuggest = false;
  private canUndo = false;

  constructor(
    private readonly host: Host,
    private readonly pilot: string,
  ) {
    this.choosing = new Choosing(host);
  }

  refresh(menu: readonly Choice[]): void {
    const picked = this.choosing.menu.current?.choice.id;
    this.canUndo = menu.some(({ kind }) => kind === 'undo');
    this.canSuggest = menu.some(({ id, blocked }) => id === 'suggest' && !blocked);
    const bays = groupBy(
      menu.filter(({ kind }) => !OWN_KEYS.includes(kind)),
      ({ kind }) => kind,
    );
    const legalFirst = (choices: Choice[]) =>
      choices.sort((a, b) => Number(!!a.blocked) - Number(!!b.blocked));
    this.bays = new Map([...bays].map(([kind, choices]) => [kind, optionsOf(legalFirst(choices))]));
    this.open(Math.min(this.bay, this.bays.size - 1), picked);
  }

  private open(bay: number, picked?: string): void {
    this.bay = (bay + this.bays.size) % this.bays.size;
    const options = [...this.bays.values()][this.bay] ?? [];
    const index = options.findIndex(({ choice }) => choice.id === picked);
    this.choosing.show(options, Math.max(0, index));
  }

  bindings(): Binding[] {
    return [
      on(['left', 'h', 'shift-tab'], 'bay', () => this.open(this.bay - 1), '←→'),
      on(['right', 'l', 'tab'], undefined, () => this.open(this.bay + 1)),
      ...this.choosing.bindings(),
      ...(this.canSuggest ? [on('s', 'as suggested', () => this.host.give({ id: 'suggest' }))] : []),
      ...(this.canUndo ? [on('z', 'undo all', () => this.host.give({ id: 'back' }))] : []),
      on('esc', 'leave', () => this.host.give({ id: 'done' })),
    ];
  }

  draw({ columns, rows }: Size) {
    const { content } = this.host.gm;
    const pilot = this.host.gm.pilot(this.pilot);
    const points = pointsLeft(pilot);
    const { mounts } = entry(content, 'frames', pilot.frame);
    const kinds = [...this.bays.keys()];
    const mountOf = (kind = '') => mounts[Number(kind.replace('mount-', '')) - 1];
    const tabs = kinds.map((kind, index) => {
      const left = UPGRADE_KINDS.find((upgrade) => upgrade === kind && points[upgrade] > 0);
      const name = ` ${BAY_NAMES[kind] ?? capital(mountOf(kind) ?? kind)}${left ? good(`+${points[left]}`) : ''} `;
      return index === this.bay ? inverse(bold(name)) : name;
    });
    const mount = mountOf(kinds[this.bay]);
    const [action, frame] = this.choosing.menu.current?.choice.id.split('.') ?? [];
    const shownFrame = (action === 'kit' || action === 'licence') && frame ? frame : pilot.frame;
    const tall = rows > 30;
    const panel = tall ? 10 : 8;
    const middle = rows - 3 - panel;
    const listWidth = Math.min(56, columns - 42);
    const mechWidth = columns - listWidth - 3;
    const list = [
      ...(mount ? [quiet(` Takes ${MOUNT_TAKES[mount]}`)] : []),
      ...this.choosing.rows(listWidth, middle - (mount ? 1 : 0)),
    ];
    const mech = this.lastMech([this.bays, columns, rows, shownFrame], () =>
      atMost(mechRows(content, pilot, shownFrame, mechWidth), middle, mechWidth),
    );
    const line = tabs.join('');
    return (
      <>
        <Header
          title="Hangar"
          parts={[pilot.callsign, `level ${pilot.level}`]}
          width={columns}
          ruled={false}
        />
        <Rows
          rows={[
            widthOf(line) > columns ? tabs.slice(Math.max(0, this.bay - 5)).join('') : line,
            quiet('─'.repeat(columns)),
          ]}
          width={columns}
        />
        <Box height={middle} flexShrink={0}>
          <Rows rows={list} width={listWidth} height={middle} />
          <Rows rows={mech} width={columns - listWidth - 2} height={middle} indent={2} />
        </Box>
        <Rows rows={this.choosing.panel(columns - 2, panel, tall)} width={columns - 2} indent={1} />
      </>
    );
  }
}
