import { capital, roman } from '../../basics/text.ts';
import { type Content, entry } from '../../content/content.ts';
import { buildMech } from '../../mech/build.ts';
import { FRAME_RANK, hardPointsUsed, inKit } from '../../mech/loadout.ts';
import type { Pilot } from '../../pilot/pilot.ts';
import { accent, bold, quiet } from '../theme.ts';
import { fit, hanging } from '../widgets/text.ts';

const PORTRAIT_WIDTH = 19;

/** A frame's portrait, figures and gear: the pilot's own, or another as it would be for them in its kit. */
export function mechRows(content: Content, flying: Pilot, shown: string, width: number): string[] {
  const own = shown === flying.frame;
  const pilot = own ? flying : { ...flying, ...inKit(content, shown) };
  const { stats } = buildMech(content, pilot);
  const frame = entry(content, 'frames', shown);
  const figures = [
    bold(own ? `Your ${frame.name}` : frame.name),
    `HP ${stats.hp}  Armor ${stats.armor}`,
    `Evasion ${stats.evasion}  Speed ${stats.speed}`,
    `E-Def ${stats.eDefense}  Tech ${stats.tech}`,
    `Heat ${stats.heatCap}  Aim +${stats.aim}`,
    `Repairs ${stats.repairCap} x ${stats.repairRate}`,
    own || frame.loaned || frame.maker === 'gms'
      ? `Hard points ${hardPointsUsed(content, pilot)}/${stats.hardPoints}`
      : quiet(`Licence rank ${roman(FRAME_RANK)}`),
  ];
  const names = (shelf: 'weapons' | 'systems', ids: readonly string[] = []) =>
    ids.map((id) => entry(content, shelf, id).name).join(', ') || quiet('empty');
  const row = (label: string, text: string) => hanging(`${quiet(`${label}:`)} ${text}`, width);
  return [
    ...figures.map((text, index) => accent(fit(frame.portrait[index] ?? '', PORTRAIT_WIDTH)) + text),
    ...(own ? [] : row(frame.trait.name, frame.trait.text)),
    ...frame.mounts.flatMap((mount, index) =>
      row(capital(mount), names('weapons', pilot.loadout.mounts[index])),
    ),
    ...row('Systems', names('systems', pilot.loadout.systems)),
  ];
}
