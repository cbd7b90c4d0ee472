import { lookUp } from '../basics/lists.ts';
import { Refusal } from '../basics/refusal.ts';
import type { Fight } from '../battle/fight.ts';
import { offersOf } from '../battle/orders.ts';
import type { Choice } from '../game/choice.ts';
import { choices, inBattle } from '../game/choices.ts';
import { type Command, gmOf } from '../game/game.ts';
import { type GameEvent, phaseOf, pictureOf } from '../game/picture.ts';
import { journalOf } from '../gm/journal.ts';
import { canStand, withOrder } from '../play/prompts.ts';
import type { Session } from '../play/session.ts';
import { keepSettings, loadSettings } from '../play/settings.ts';
import { findArticles, nearMisses } from '../reference/index.ts';
import { offerText } from '../reference/offers.ts';
import { clockText, situation, textMap } from '../words/bearings.ts';
import { prose } from '../words/prose.ts';
import { crewSheets, type Section } from '../words/sheets.ts';
import { Transcript } from '../words/transcript.ts';
import { inputLines, print, readCommand } from './lines.ts';
import { lookAt, squadLines } from './plain-look.ts';
import { battleListings, type Listing, offerFor, storyListings } from './plain-menu.ts';

const HELP = [
  'Type a number to choose it. You can also type:',
  '  move X,Y: or the number of any action that takes a cell, and then X,Y',
  '  about N: what choice N does',
  '  more: list the seldom wanted actions too, such as Eject',
  '  auto: let the AI make this one choice',
  '  look: hear the page or the whole battlefield again; otherwise only changes are told',
  '  look X,Y: what is in a cell, what you could hit from it, and what could hit you',
  '  map: the battlefield as a grid; X counts east and Y south, from 0',
  '  crew: the pilots and their mechs',
  '  journal: the war, the cast, Bonds and Assets',
  '  rules WORD: look something up',
  '  always KIND, never KIND, ask KIND: a standing order, such as never brace',
  '  quit: the game is already saved',
];

const sectionLines = (sections: readonly Section[]) =>
  sections.flatMap(({ heading, lines }) => [`== ${heading} ==`, ...lines]);

/** Numbered lines, for screen readers and pipes. */
class PlainGame {
  private readonly transcript: Transcript;
  private listed: Listing[] = [];
  private told: string[] = [];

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

  private menu(rare = false): string[] {
    const { question } = this.transcript.picture;
    const { fight } = this;
    const all = choices(this.session.view());
    this.listed =
      fight && !question
        ? battleListings(all, fight, this.session.hint().id, rare)
        : storyListings(all, question?.advice);
    return this.listed.map(({ text }, index) => `${index + 1}. ${text}`);
  }

  /** The battlefield, less whatever is just as it was when last told. */
  private news(fight: Fight): string[] {
    const lines = situation(fight);
    const fresh = lines.filter((line) => !this.told.includes(line));
    this.told = lines;
    return fresh;
  }

  private decision(): string[] {
    const { picture } = this.transcript;
    const { banner, question } = picture;
    const { fight } = this;
    const menu = this.menu();
    if (question) {
      const standing = canStand(question) ? ` (Standing order: ${question.kind})` : '';
      return [question.text + standing, ...menu];
    }
    if (fight) return [...this.news(fight), ...menu];
    this.told = [];
    const clocks = [...banner.clocks, ...(banner.phase === 'base' ? banner.fronts : [])]
      .map(clockText)
      .join(', ');
    return [
      ...(clocks && menu.length > 1 ? [`(${clocks})`] : []),
      ...(banner.phase === 'rest' ? squadLines(picture) : []),
      ...menu,
    ];
  }

  private numbered(number: string): Choice {
    const choice = this.listed[Number(number) - 1]?.choice;
    if (!choice) throw new Refusal(`Type a number from 1 to ${this.listed.length}, or help.`);
    return choice;
  }

  private about(choice: Choice): string[] {
    const { fight } = this;
    const offer = fight?.acting && offerFor(offersOf(fight, fight.acting), choice);
    const { label, heading, details = [] } = choice.describe();
    return [label, ...(offer ? [offerText(offer)] : [...(heading ? [heading] : []), ...details])];
  }

  tell(events: readonly GameEvent[]): void {
    print([...prose(events, this.transcript), ...this.decision()]);
  }

  private command(line: string): Command {
    const { id, text } = readCommand(line);
    if (id.toLowerCase() === 'auto') return this.session.hint();
    const named = /^\d+$/.test(id) ? this.numbered(id).id : id.toLowerCase();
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
      look: () => {
        if (fight && text) return lookAt(fight, text);
        this.told = [];
        return [...this.page(), ...this.decision()];
      },
      more: () => this.menu(true),
      about: () => this.about(this.numbered(text)),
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
