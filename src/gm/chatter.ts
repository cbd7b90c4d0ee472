import { lookUp } from '../basics/lists.ts';
import type { BattleEvent } from '../battle/events.ts';
import { has, isCritical, type Unit } from '../battle/unit.ts';
import type { Cue } from '../content/vocabulary.ts';
import { isDown } from '../effects/objectives/kit.ts';
import { isReady, type Pilot } from '../pilot/pilot.ts';
import { type Gm, person } from './gm.ts';
import { ACE, watchAttack } from './rival.ts';

/** Turns of silence after a line. Only the end of a battle breaks it. */
export const HUSH = 5;
const LINES_RECALLED = 40;

/** The likelier a cue is to be spoken on, the more it matters. */
const URGES: Record<Cue, number> = {
  victory: 1,
  defeat: 1,
  down: 0.9,
  critical: 0.8,
  kill: 0.6,
  hurt: 0.25,
  miss: 0.25,
};

const TELLING: readonly string[] = [
  'turn',
  'attack',
  'roll',
  'damage',
  'state',
  'outcome',
] satisfies BattleEvent['type'][];
const isTelling = (event: { type: string }): event is BattleEvent => TELLING.includes(event.type);

/** Something that happened, who might speak of it, and the friend whom it happened to. */
interface Prompt {
  readonly cue: Cue;
  readonly speakers: readonly Unit[];
  readonly friend?: Unit;
}

function promptsOf(gm: Gm, event: BattleEvent, attacker?: Unit): Prompt[] {
  const { fight } = gm;
  const { units } = fight.battle;
  if (event.type === 'outcome') {
    const winners = event.outcome.won ? 'squad' : 'enemy';
    return units.map((one) => ({ cue: one.side === winners ? 'victory' : 'defeat', speakers: [one] }));
  }
  if (event.type === 'roll')
    return attacker && !event.who && !event.success ? [{ cue: 'miss', speakers: [attacker] }] : [];
  if (event.type !== 'damage' && event.type !== 'state') return [];
  const unit = fight.find(event.unit);
  if (!unit) return [];
  if (event.type === 'damage')
    return event.amount ? [{ cue: isCritical(unit) ? 'critical' : 'hurt', speakers: [unit] }] : [];
  if (!isDown(event) || unit.kind === 'object' || unit.kind === 'drone') return [];
  const friends = units.filter((one) => one !== unit && one.side === unit.side);
  return [
    { cue: 'kill', speakers: attacker && attacker.side !== unit.side ? [attacker] : [] },
    { cue: 'down', speakers: friends, friend: unit },
  ];
}

/** A hidden ace keeps quiet, and so gives nothing away. */
function speakerIn(gm: Gm, unit: Unit): Pilot | undefined {
  const { crew, rival } = gm.campaign;
  const pilot = [...crew.slice(1), rival].find((one) => one && one.id === unit.pilot);
  return pilot?.voice && isReady(pilot) && !(unit.id === ACE && has(unit, 'hidden')) ? pilot : undefined;
}

function speak(gm: Gm, prompts: readonly Prompt[]): void {
  const { talk, crew } = gm.campaign;
  const voiced = prompts.flatMap(({ cue, speakers, friend }) =>
    speakers.flatMap((unit) => {
      const pilot = speakerIn(gm, unit);
      const mate = person(crew.find(({ id }) => id === (friend?.pilot ?? friend?.id)));
      // Squadmates call a fallen friend by name, so it has to be one of their own.
      return pilot && (!friend || mate || unit.side === 'enemy') ? [{ cue, pilot, mate }] : [];
    }),
  );
  if (!voiced.length) return;
  const urge = Math.max(...voiced.map(({ cue }) => URGES[cue]));
  if (talk.hush && urge < 1) return;
  const dice = gm.diceFor(`chatter-${talk.cues++}`);
  if (!dice.chance(urge)) return;
  const { cue, pilot, mate } = dice.pick(voiced.filter((one) => URGES[one.cue] === urge));
  const lines = lookUp(gm.content.chatter, pilot.voice ?? '')?.lines[cue] ?? [];
  const unheard = lines.filter((line) => !talk.heard.includes(line));
  if (!unheard.length) return;
  const line = dice.pick(unheard);
  talk.heard = [...talk.heard, line].slice(-LINES_RECALLED);
  talk.hush = HUSH;
  gm.table.emit({ type: 'said', who: pilot.callsign, text: gm.say(line, { mate }) });
}

/** Listens to what one command did in a battle. At most one pilot has something to say of it. */
export function overhear(gm: Gm, events: readonly { type: string }[]): void {
  const { stage, talk } = gm.campaign;
  if (stage.at !== 'battle') return;
  const prompts: Prompt[] = [];
  let attacker: Unit | undefined;
  for (const event of events.filter(isTelling)) {
    if (event.only === 'enemy') continue;
    if (event.type === 'turn') {
      talk.hush = Math.max(0, talk.hush - 1);
      attacker = undefined;
    } else if (event.type === 'attack') {
      attacker = gm.fight.find(event.unit);
      if (attacker) watchAttack(gm, attacker, event);
    } else prompts.push(...promptsOf(gm, event, attacker));
  }
  if (prompts.length) speak(gm, prompts);
}
