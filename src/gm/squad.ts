import { lookUp } from '../basics/lists.ts';
import { listed } from '../basics/text.ts';
import { entry } from '../content/content.ts';
import { isAlive, type Pilot } from '../pilot/pilot.ts';
import { SQUAD_SIZE } from './campaign.ts';
import { type Gm, person } from './gm.ts';
import { drawPilot, trained } from './people.ts';

export const voiceOf = (gm: Gm, pilot: Pilot) => lookUp(gm.content.voices, pilot.voice ?? '');

/** Fills a text about one pilot, living or dead. */
export const sayOf = (gm: Gm, pilot: Pilot, text: string) => gm.say(text, { mate: person(pilot) });

export const callsigns = (pilots: readonly Pilot[]) => listed(pilots.map(({ callsign }) => callsign));

export const captivesOf = (gm: Gm) => gm.campaign.crew.filter(({ fate }) => fate === 'captive');

export function introduce(gm: Gm, pilot: Pilot): string {
  const background = entry(gm.content, 'backgrounds', pilot.background).name;
  const frame = entry(gm.content, 'frames', pilot.frame).name;
  return sayOf(gm, pilot, `{mate} (${background}, ${frame}). ${voiceOf(gm, pilot)?.manner ?? ''}`.trim());
}

/** The seed deals the voices out in turn, so that no two squadmates share one while others are left. */
export function voiceFor(gm: Gm, number: number): string | undefined {
  const voices = gm.diceFor('voices').draw(Object.keys(gm.content.voices));
  return voices[number % voices.length];
}

/** Brings the squad up to strength, and says who joined. */
export function recruit(gm: Gm): Pilot[] {
  const { crew, fallen } = gm.campaign;
  const recruits: Pilot[] = [];
  while (crew.length < SQUAD_SIZE) {
    const number = crew.length + fallen.length + 1;
    const id = `p${number}`;
    const drawn = drawPilot(gm.content, gm.diceFor(id), id, [...crew, ...fallen]);
    const pilot = { ...trained(gm.content, drawn, gm.leader.level), voice: voiceFor(gm, number) };
    crew.push(pilot);
    recruits.push(pilot);
  }
  return recruits;
}

/** The dead leave the squad. True if the player's own pilot was one, and somebody must take over. */
export function mourn(gm: Gm): boolean {
  const { campaign } = gm;
  if (!isAlive(gm.leader)) return true;
  campaign.fallen.push(...campaign.crew.filter((pilot) => !isAlive(pilot)));
  campaign.crew = campaign.crew.filter(isAlive);
  return false;
}
