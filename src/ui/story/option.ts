import { cycled, groupBy, unique } from '../../basics/lists.ts';
import { capital, percent } from '../../basics/text.ts';
import type { Choice, Description } from '../../game/choice.ts';
import { reasonText } from '../battle/panels.ts';
import { bad, bold, type Paint, quiet } from '../theme.ts';
import { memo } from '../widgets/memo.ts';
import type { Entry } from '../widgets/menu.ts';
import { wrap } from '../widgets/text.ts';

/** What a row can best spare: a contract its code name, and a core module its maker. */
const BRIEFS: Partial<Record<string, (label: string, aside: string) => Entry['brief']>> = {
  contract: (label, aside) => ({ label: label.replace(/^[^:]*: /, ''), aside }),
  core: (label) => ({ label }),
};

/** One line of a menu: a choice, or one option with all the ways to try it. */
export class Option {
  choice: Choice;
  private readonly described = new Map<Choice, Description>();
  private readonly lastEntry = memo<Entry>();
  private readonly lastDetails = memo<string[]>();

  constructor(readonly ways: readonly [Choice, ...Choice[]]) {
    [this.choice] = ways;
  }

  get about(): Description {
    const about = this.described.get(this.choice) ?? this.choice.describe();
    this.described.set(this.choice, about);
    return about;
  }

  get pilots() {
    return unique(this.ways.map(({ variant }) => variant?.pilot));
  }

  /** The ways open to the pilot now trying it: with each set of favours. */
  get spendings() {
    return this.ways.filter(({ variant }) => variant?.pilot === this.choice.variant?.pilot);
  }

  nextPilot(): void {
    const pilot = cycled(this.pilots, this.choice.variant?.pilot);
    this.choice = this.ways.find(({ variant }) => variant?.pilot === pilot) ?? this.choice;
  }

  nextSpending(): void {
    this.choice = cycled(this.spendings, this.choice);
  }

  get entry(): Entry {
    return this.lastEntry([this.choice], () => this.summarise());
  }

  private summarise(): Entry {
    const { label, aside = '', chance, dangerous } = this.about;
    const odds = chance === undefined ? '' : ` ${(chance === 1 ? 'sure' : percent(chance)).padStart(4)}`;
    return {
      label: dangerous ? `${label} ${bad(label.length < 48 ? 'DANGEROUS' : '!')}` : label,
      aside: aside + odds,
      greyed: !!this.choice.blocked,
      brief: BRIEFS[this.choice.kind]?.(label, aside),
    };
  }

  /** What helps, what is at stake, and why it cannot be taken. */
  details(width: number): string[] {
    return this.lastDetails([this.choice, width], () => this.explain(width));
  }

  /** The details under their heading, where there is no border to carry it, unless the label says the same. */
  notes(width: number, paint: Paint): string[] {
    const { heading, label } = this.about;
    return [...(heading && !label.includes(heading) ? [paint(heading)] : []), ...this.details(width)];
  }

  private explain(width: number): string[] {
    const { reasons = [], details = [], label, aside = '' } = this.about;
    const { blocked, variant } = this.choice;
    const unspent = unique(this.spendings.flatMap((way) => way.variant?.spends ?? [])).filter(
      (name) => !variant?.spends.includes(name),
    );
    const helps = [...reasons.map(reasonText), ...unspent.map((name) => quiet(`[b] ${name}`))].join('   ');
    const cut = label.length + aside.length + (this.about.chance === undefined ? 0 : 5) > width;
    return [blocked && bad(`${capital(blocked)}.`), cut && bold(label), helps, ...details].flatMap((text) =>
      text ? wrap(text, width) : [],
    );
  }
}

export const optionsOf = (choices: readonly Choice[]) =>
  [...groupBy(choices, (choice) => choice.variant?.of ?? choice).values()].map(
    (ways) => new Option(ways as [Choice]),
  );
