import { lookUp } from '../basics/lists.ts';
import { Refusal } from '../basics/refusal.ts';
import { choices, inBattle } from '../game/choices.ts';
import { type Command, gmOf } from '../game/game.ts';
import { type GameEvent, phaseOf, pictureOf } from '../game/picture.ts';
import { journalOf } from '../gm/journal.ts';
import { withOrder } from '../play/prompts.ts';
import type { Session } from '../play/session.ts';
import { keepSettings, loadSettings } from '../play/settings.ts';
import { findArticles, nearMisses } from '../reference/index.ts';
import { clockText, situation, textMap } from '../words/bearings.ts';
import { prose } from '../words/prose.ts';
import { crewSheets, type Section } from '../words/sheets.ts';
import { Transcript } from '../words/transcript.ts';
import { inputLines, print, readCommand } from './lines.ts';
import { type Listing, listings } from './plain-menu.ts';

const HELP = [
  'Type a number to choose it. You can also type:',
  '  move X,Y   or the number of any action that takes a cell, and then X,Y',
  '  bombard.N X,Y   fire mount N (counted from 0) at a cell',
  '  auto        let the AI make this one choice',
  '  look       hear the page or the battlefield again',
  '  map        the battlefield as a grid',
  '  crew       the pilots and their mechs',
  '  journal    the war, the cast, Bonds and Assets',
  '  rules WORD look something up',
  '  always KIND, never KIND, ask KIND   a standing order, such as: never brace',
  '  quit         the game is already saved',
];

const sectionLines = (sections: readonly Section[]) =>
  sections.flatMap(({ heading, lines }) => [`== ${heading} ==`, ...lines]);

/** Numbered lines, for screen readers and pipes. */
class PlainGame {
  private readonly transcript: Transcript;
  private listed: Listing[] = [];

  constructor(private readonly session: Session) {
    this.transcript = new Transcript(pictureOf(session.view()));
  }

  private get fight() {
    const seen = this.session.view();
    return inBattle(seen) ? gmOf(seen).fight : undefined;
  }

  get over() {
    return phaseOf(this.session.view()) === 'ended';
  }

  page(): string[] {
    const { title, text, notes } = this.transcript.picture.page;
    return title ? [`== ${title} ==`, ...text, ...notes.map((note) => `* ${note}`)] : [];
  }

  private decision(): string[] {
    const { banner, question } = this.transcript.picture;
    const fight = question ? undefined : this.fight;
    this.listed = listings(choices(this.session.view()), fight, () => this.session.hint().id);
    const clocks = [...banner.clocks, ...(banner.phase === 'base' ? banner.fronts : [])]
      .map(clockText)
      .join(', ');
    const setting = question
      ? [`${question.text} (${question.kind})`]
      : fight
        ? situation(fight)
        : clocks && this.listed.length > 1
          ? [`(${clocks})`]
          : [];
    return [...setting, ...this.listed.map(({ text }, index) => `${index + 1}. ${text}`)];
  }

  tell(events: readonly GameEvent[]): void {
    print([...prose(events, this.transcript), ...this.decision()]);
  }

  private command(line: string): Command {
    const { id, text } = readCommand(line);
    if (id.toLowerCase() === 'auto') return this.session.hint();
    const named = /^\d+$/.test(id) ? this.listed[Number(id) - 1]?.choice.id : id.toLowerCase();
    if (named === undefined) throw new Refusal(`Type a number from 1 to ${this.listed.length}, or help.`);
    const cell = this.fight && /^(\d+)[\s,]+(\d+)$/.exec(text ?? '');
    return cell ? { id: named.replace(/@[^/]*|$/, `@${cell[1]},${cell[2]}`) } : { id: named, text };
  }

  hear(line: string): void {
    const { fight } = this;
    const gm = gmOf(this.session.view());
    const { id, text = '' } = readCommand(line);
    const asides: Record<string, () => string[]> = {
      help: () => HELP,
      '?': () => HELP,
      '': () => this.decision(),
      look: () => [...this.page(), ...this.decision()],
      map: () => (fight ? textMap(fight) : ['There is no battle just now.']),
      crew: () => sectionLines(crewSheets(gm)),
      journal: () => (gm.campaign.crew.length ? sectionLines(journalOf(gm)) : ['Nothing has happened yet.']),
      rules() {
        const found = findArticles(gm.rules, text);
        const misses = nearMisses(gm.rules, text).map(({ name }) => name);
        if (found.length)
          return sectionLines(found.map(({ name, paragraphs }) => ({ heading: name, lines: paragraphs })));
        return [`No page has that name.${misses.length ? ` Try: ${misses.join(', ')}.` : ''}`];
      },
    };
    const aside = lookUp(asides, id.toLowerCase());
    const prompts = withOrder(this.session.prompts, id.toLowerCase(), text.toLowerCase());
    if (prompts) {
      this.session.prompts = prompts;
      keepSettings({ ...loadSettings(), prompts });
      print([`From now on: ${id} ${text}.`]);
    } else if (aside) print(aside());
    else this.tell(this.session.give(this.command(line)));
  }
}

export async function playPlain(session: Session): Promise<void> {
  const game = new PlainGame(session);
  print([`Saving as "${session.slot.name}". Type help for help.`, ...game.page()]);
  game.tell(session.resume());
  if (game.over) return;
  for await (const line of inputLines()) {
    if (/^(quit|exit|q)$/i.test(line)) return;
    try {
      game.hear(line);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      print([error.message]);
    }
    if (game.over) return;
  }
}
