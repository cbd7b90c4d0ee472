import { signed } from '../basics/text.ts';
import type { Field } from '../battle/figure.ts';
import type { Picture } from '../game/picture.ts';
import type { Line, Transcript } from './transcript.ts';

/** Whether a recorded command was an order of the player's, as against an answer or the AI's doing. */
export function wasOrder(
  id: string,
  { banner, question, field }: Picture,
  handedOver: ReadonlySet<string>,
): boolean {
  const actor = field?.figures[field.acting ?? ''];
  return (
    !question &&
    (banner.phase !== 'battle' || id === 'wait' || (actor?.side === 'squad' && !handedOver.has(actor.id)))
  );
}

/** What has happened in a battle since the player's last order, for a log too short to hold it all. */
export class Recap {
  private readonly last?: Line;
  /** The order began the battle, so enemies who went first are news only for what they did. */
  private readonly opening: boolean;
  private readonly before: ReadonlyMap<string, { hp: number; state: string }>;

  constructor({ lines, picture }: Pick<Transcript, 'lines' | 'picture'>) {
    this.last = lines.at(-1);
    this.opening = picture.banner.phase !== 'battle';
    const figures = Object.values(picture.field?.figures ?? {});
    this.before = new Map(figures.map(({ id, hp, state }) => [id, { hp, state }]));
  }

  newsIn(lines: readonly Line[]): Line[] {
    return lines.slice(this.last ? lines.lastIndexOf(this.last) + 1 : 0);
  }

  /** "Vesper -8", "a2 out": the squad first. */
  changes({ figures }: Field): string[] {
    return Object.values(figures)
      .toSorted((a, b) => Number(b.side === 'squad') - Number(a.side === 'squad'))
      .flatMap(({ id, side, name, tag, hp, state }) => {
        const was = this.before.get(id);
        const who = side === 'squad' ? name : tag;
        if (!was) return side === 'enemy' && state === 'active' && !this.opening ? [`${who} appears`] : [];
        if (was.state === 'active' && state !== 'active') return [`${who} out`];
        return hp === was.hp ? [] : [`${who} ${signed(hp - was.hp)}`];
      });
  }
}
