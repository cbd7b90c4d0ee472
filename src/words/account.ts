import { best, groupBy } from '../basics/lists.ts';
import { listed, plural } from '../basics/text.ts';
import type { Field, Figure } from '../battle/figure.ts';
import { isDown } from '../effects/objectives/kit.ts';
import type { GameEvent, Picture } from '../game/picture.ts';
import { labelOf, narrate, outcomeText } from './narrate.ts';

export interface Share {
  readonly name: string;
  rolls: number;
  hits: number;
  dealt: number;
  taken: number;
  kills: number;
}

function forceOf(figures: readonly Figure[]): string {
  const kinds = groupBy(figures, ({ name }) => name);
  return listed([...kinds].map(([name, { length }]) => (length > 1 ? `${name} x${length}` : name)));
}

/** One battle, boiled down to its turning points and a tally. */
export class Account {
  private readonly opening: string;
  private readonly points: { round: number; text: string }[] = [];
  private readonly shares = new Map<string, Share>();
  private readonly arrivals: { round: number; figure: Figure }[] = [];
  private readonly blows: { amount: number; text: string }[] = [];
  /** The attack that damage is put down to, until its turn ends or anybody does something else. */
  private attack?: { by: Figure; name: string };

  /** `field` is the picture's own, and changes as the battle goes. */
  constructor(private readonly field: Field) {
    const figures = Object.values(field.figures);
    const enemies = figures.filter(({ side, kind }) => side === 'enemy' && kind !== 'object');
    this.opening = `Against the squad: ${forceOf(enemies) || 'nobody in sight'}.`;
    for (const figure of figures) if (figure.tough) this.shareOf(figure);
  }

  private shareOf(figure?: Figure): Share | undefined {
    if (figure?.side !== 'squad' || figure.kind === 'object') return undefined;
    const { name } = figure;
    const share = this.shares.get(name) ?? { name, rolls: 0, hits: 0, dealt: 0, taken: 0, kills: 0 };
    this.shares.set(name, share);
    return share;
  }

  private note(text?: string): void {
    if (text) this.points.push({ round: Math.max(1, this.field.round), text });
  }

  private harm(victim: Figure, { amount, hp, kind }: Extract<GameEvent, { type: 'damage' }>): void {
    const attack = kind === 'burn' || this.attack?.by.side === victim.side ? undefined : this.attack;
    const [dealer, taker] = [this.shareOf(attack?.by), this.shareOf(victim)];
    if (dealer) dealer.dealt += amount;
    if (taker) taker.taken += amount;
    if (attack)
      this.blows.push({ amount, text: `${labelOf(attack.by)}'s ${attack.name} on ${labelOf(victim)}` });
    if (taker && victim.tough && victim.hp > 0 && hp === 0)
      this.note(
        attack ? `${labelOf(attack.by)} takes ${victim.name} to 0 HP.` : `${victim.name} is down to 0 HP.`,
      );
  }

  private fall(victim: Figure, { by, name }: { by: Figure; name: string }, state: Figure['state']): void {
    const share = this.shareOf(by);
    if (share) share.kills++;
    this.note(
      `${labelOf(by)} ${state === 'disabled' ? 'disables' : 'destroys'} ${labelOf(victim)} (${name}).`,
    );
  }

  /** Takes an event before the picture does. */
  add(event: GameEvent, picture: Picture): void {
    const subject = 'unit' in event ? picture.field?.figures[event.unit ?? ''] : undefined;
    const { attack } = this;
    const share = this.shareOf(attack?.by);
    if (event.type === 'attack') this.attack = subject && { by: subject, name: event.name };
    else if (event.type === 'action' && !event.reaction)
      this.attack = subject && { by: subject, name: event.name };
    else if (event.type === 'turn-end' || event.type === 'round') this.attack = undefined;
    else if (event.type === 'roll' && event.victim && share) {
      share.rolls++;
      share.hits += Number(event.success);
    } else if (event.type === 'damage' && subject) this.harm(subject, event);
    else if (event.type === 'state' && subject && subject.kind !== 'drone' && !isDown(subject)) {
      if (isDown(event) && attack && attack.by.side !== subject.side) this.fall(subject, attack, event.state);
      else this.note(narrate(event, picture)?.text);
    } else if (event.type === 'appeared' && event.how === 'arrived' && event.figure.side === 'enemy')
      this.arrivals.push({ round: Math.max(1, this.field.round), figure: event.figure });
    else if (event.type === 'objective' || event.type === 'fate') this.note(narrate(event, picture)?.text);
  }

  private rounds(): string[] {
    const arrivals = [...groupBy(this.arrivals, ({ round }) => round)].map(([round, wave]) => ({
      round,
      text: `More come: ${forceOf(wave.map(({ figure }) => figure))}.`,
    }));
    const points = [...arrivals, ...this.points].sort((a, b) => a.round - b.round);
    return [...groupBy(points, ({ round }) => round)].map(
      ([round, group]) => `  Round ${round}: ${group.map(({ text }) => text).join(' ')}`,
    );
  }

  get tally(): Share[] {
    return [...this.shares.values()];
  }

  paragraphs(): string[][] {
    const { outcome, round, objective } = this.field;
    const blow = best(this.blows, ({ amount }) => amount);
    const ending = [
      outcome
        ? `${outcome.won ? 'Won' : 'Lost'} in round ${round}. ${outcomeText(outcome)}`
        : `The recording stops in round ${round}.`,
      outcome?.won && objective.optional?.met && 'The optional goal is met.',
      blow && `The heaviest blow: ${blow.text}, for ${blow.amount}.`,
    ];
    const tally = this.tally.map(
      ({ name, rolls, hits, dealt, taken, kills }) =>
        `  ${name}: ${plural(hits, 'hit')} in ${rolls}, ${dealt} damage dealt, ${taken} taken, ${plural(kills, 'kill')}`,
    );
    return [
      [this.opening, ...this.rounds()],
      [ending.filter(Boolean).join(' '), ...tally],
    ];
  }
}
