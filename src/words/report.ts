import { blankPicture, fold, type GameEvent, type Picture, seenByPlayer } from '../game/picture.ts';
import { Account } from './account.ts';
import { narrate } from './narrate.ts';

/** Making a pilot, fitting a mech and packing are no part of the story. */
export const isChore = ({ banner, page }: Picture) =>
  banner.phase === 'setup' || page.title === 'Gear' || page.title.startsWith('Hangar: ');

/** The player can go back and forth between these. Only the briefing that was acted on is told. */
const isPlanning = (title: string) => title === 'Base' || title === 'Briefing';

const underlined = (title: string, rule: string) => [title, rule.repeat([...title].length)];

/** What is told between pages. The small print of a rest is left out. */
const ASIDES: readonly GameEvent['type'][] = ['chose', 'said', 'trait', 'fate'];

/** A game as paragraphs, each a few lines: the story in full, and each battle in brief. */
class Report {
  readonly paragraphs: string[][] = [];
  private readonly picture = blankPicture();
  private told = this.picture.page;
  private begun = false;
  private asides: string[] = [];
  private briefing?: Picture;
  private account?: Account;
  private fighting = false;

  private tell({ banner, page, crew }: Picture): void {
    const number = banner.mission && page.title === 'Briefing' ? `Mission ${banner.mission[0]}: ` : '';
    const opens = !this.begun || page.title === 'Briefing';
    if (opens) {
      this.begun = true;
      this.paragraphs.push(underlined(`${number}${banner.title}`.toUpperCase(), '='));
      this.paragraphs.push(
        crew.map(({ callsign, frame, level }) => `  ${callsign}, level ${level} ${frame}`),
      );
    }
    const again = page.title === this.told.title && !opens && banner.phase !== 'battle';
    if (!again)
      this.paragraphs.push(underlined(banner.phase === 'battle' ? `Battle: ${page.title}` : page.title, '-'));
    const text = page.text.filter((text) => !again || !this.told.text.includes(text));
    this.paragraphs.push(
      ...text.map((text) => [text]),
      page.notes.map((note) => `  * ${note}`),
    );
    this.told = page;
  }

  private turnPage(): void {
    const { picture } = this;
    const { title } = picture.page;
    if (isChore(picture)) return;
    if (isPlanning(title)) {
      this.briefing = title === 'Briefing' ? { ...picture } : undefined;
      return;
    }
    this.flush();
    this.tell(picture);
  }

  flush(): void {
    if (this.briefing) this.tell(this.briefing);
    this.briefing = undefined;
    this.paragraphs.push(...(this.account?.paragraphs() ?? []), this.asides.splice(0));
    this.account = undefined;
  }

  /** A command's banner comes after its page, so a page is told once the command is over. */
  add(events: readonly GameEvent[]): void {
    const { picture } = this;
    const { page } = picture;
    let opened: Account | undefined;
    for (const event of events.filter(seenByPlayer)) {
      const account = opened ?? (this.fighting ? this.account : undefined);
      if (account) account.add(event, picture);
      else if (ASIDES.includes(event.type) || (event.type === 'roll' && !event.unit))
        this.asides.push(`  > ${narrate(event, picture)?.text}`);
      fold(picture, event);
      if (event.type !== 'field') continue;
      this.fighting = !!picture.field?.objective.rounds;
      opened = this.fighting && picture.field ? new Account(picture.field) : undefined;
    }
    if (picture.page !== page) this.turnPage();
    this.account = opened ?? this.account;
  }
}

/** An after-action report, from recorded events alone. */
export function reportOf(entries: readonly { events: readonly GameEvent[] }[]): string[] {
  const report = new Report();
  for (const { events } of entries) report.add(events);
  report.flush();
  const lines = report.paragraphs.filter(({ length }) => length).flatMap((lines) => ['', ...lines]);
  return lines.length ? lines.slice(1) : ['Nothing has happened in this game yet.'];
}
