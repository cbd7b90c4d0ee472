import { times } from '../basics/lists.ts';
import { capital, percent, plural } from '../basics/text.ts';
import type { Content } from '../content/content.ts';
import type { Plan } from './plan.ts';
import { FACETS, type Facet } from './play.ts';
import type { Report } from './report.ts';
import type { Rate } from './statistics.ts';

const NAME_WIDTH = 24;
const CHART_WIDTH = 21;
const NOUNS = { campaign: 'campaign', mission: 'mission', skirmish: 'battle' } as const;

/** The interval as a line from 0 to 100%, with the rate on it. */
function chart({ rate, low, high }: Rate): string {
  const [from, at, to] = [low, rate, high].map((share) => Math.round(share * (CHART_WIDTH - 1)));
  const mark = (x: number) => (x === at ? 'o' : x >= (from ?? 0) && x <= (to ?? 0) ? '-' : ' ');
  return `|${times(CHART_WIDTH, mark).join('')}|`;
}

const line = (name: string, count: string, share: string, interval: string, picture: string) =>
  `${name.slice(0, NAME_WIDTH).padEnd(NAME_WIDTH)}${count.padStart(8)}${share.padStart(6)}${interval.padStart(11)}  ${picture}`;
const heading = (name: string, count: string, share: string) =>
  line(name, count, share, '95% range', `0%${'100%'.padStart(CHART_WIDTH)}`);
const row = (name: string, rate: Rate) =>
  line(
    `  ${name}`,
    `${rate.of}`,
    percent(rate.rate),
    `${percent(rate.low)}-${percent(rate.high)}`,
    chart(rate),
  );

function nameIn(content: Content, facet: Facet, id: string): string {
  const { frames, skills, backgrounds, enemies } = content;
  const shelf = {
    frame: frames,
    skill: skills,
    background: backgrounds,
    enemy: enemies,
    level: undefined,
    objective: undefined,
    opposition: undefined,
  }[facet];
  return shelf?.[id]?.name ?? capital(id);
}

/** A report as lines of at most 80 columns. */
export function tablesOf(content: Content, plan: Plan, report: Report, seconds: number): string[] {
  const { rates, won, lost, drawn } = report;
  const overall: [string, Rate | undefined][] = [
    ['Campaigns won', plan.mode === 'campaign' ? rates.games : undefined],
    ['Missions won', rates.missions],
    ['Battles won', rates.battles],
    ['Scene checks passed', rates.sceneChecks],
    ['Ran out of rounds', rates.outOfRounds],
    ['Ended in retreat', rates.retreats],
  ];
  const enemy = plan.enemy ?? (plan.mirror ? 'tactician' : `the ${plan.difficulty} enemy`);
  const games = plural(report.games, `${plan.mirror ? 'mirror ' : ''}${NOUNS[plan.mode]}`);
  return [
    `${games}, ${plan.squad} against ${enemy}`,
    `${won} won, ${lost} lost, ${drawn} drawn; ${plural(report.commands, 'command')} in ${seconds.toFixed(1)} s`,
    `The median battle: ${plural(report.medianRounds, 'round')}, ${report.medianEnemies} on the enemy's side`,
    '',
    heading('Overall', 'out of', 'share'),
    ...overall.flatMap(([name, rate]) => (rate?.of ? [row(name, rate)] : [])),
    ...FACETS.filter((facet) => report.by[facet].length).flatMap((facet) => [
      '',
      heading(`By ${facet === 'enemy' ? 'enemy class' : facet}`, 'battles', 'won'),
      ...report.by[facet].map((one) => row(nameIn(content, facet, one.id), one)),
    ]),
  ];
}

export function progressBar(done: number, total: number, columns: number): string {
  const count = ` ${done}/${total}`;
  const width = Math.max(0, Math.min(40, columns - count.length - 3));
  return `[${'#'.repeat(Math.floor((width * done) / total)).padEnd(width, '.')}]${count}`;
}
