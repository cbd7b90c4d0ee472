import { availableParallelism, cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { content } from '#content';
import { sum, times } from '../../src/basics/lists.ts';
import { percent } from '../../src/basics/text.ts';
import { DEFAULT_RULES, PRESETS, parseRules } from '../../src/effects/modules/index.ts';
import type { Plan } from '../../src/sim/plan.ts';
import { type Report, reportOf } from '../../src/sim/report.ts';
import { runPlan } from '../../src/sim/run.ts';
import { median, type Rate, shareOf } from '../../src/sim/statistics.ts';
import { playingTime, type Spent, thinkingTimes } from './speed.ts';

// npx tsx scripts/balance.ts [PART...] [--games N] [--seed S] [--rules R] [--jobs N]
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '300' },
    seed: { type: 'string', default: 'balance' },
    rules: { type: 'string', default: DEFAULT_RULES },
    jobs: { type: 'string', default: String(availableParallelism()) },
  },
});

/** Striding by 5 spreads even a short run over the three tiers. */
const LEVELS = times(16, (index) => (index * 5) % 16);
const BANDS = { '0-4': [0, 1, 2, 3, 4], '5-9': [5, 6, 7, 8, 9], '10-15': [10, 11, 12, 13, 14, 15] };

const planOf = (changes: Partial<Plan>): Plan => ({
  mode: 'mission',
  length: 'standard',
  difficulty: 'standard',
  squad: 'tactician',
  levels: LEVELS,
  games: Number(values.games),
  seed: values.seed,
  modules: parseRules(values.rules),
  ...changes,
});

const reports = new Map<string, Report>();

async function run(changes: Partial<Plan> = {}): Promise<Report> {
  const plan = planOf(changes);
  const report = reports.get(JSON.stringify(plan)) ?? reportOf(await runPlan(plan, Number(values.jobs)));
  reports.set(JSON.stringify(plan), report);
  return report;
}

const shown = ({ rate, low, high, of }: Rate) =>
  `${percent(rate)} (${percent(low)}-${percent(high)}, of ${of})`;
const row = (measure: string, target: string, found: string) =>
  console.log(`| ${measure} | ${target} | ${found} |`);
const wins = async (measure: string, target: string, changes: Partial<Plan>) =>
  row(measure, target, shown((await run(changes)).rates.games));

function spreadOf(rates: readonly (Rate & { id: string })[]): string {
  const mean = sum(rates, ({ rate }) => rate) / rates.length;
  const each = rates.toSorted((a, b) => b.rate - a.rate).map(({ id, rate }) => `${id} ${percent(rate)}`);
  const widest = Math.round(100 * Math.max(...rates.map(({ rate }) => Math.abs(rate - mean))));
  const fewest = Math.min(...rates.map(({ of }) => of));
  return `within ${widest} of ${percent(mean)} (of ${fewest} or more each): ${each.join(', ')}`;
}

async function spread(
  measure: string,
  cases: [string, Partial<Plan>][],
  rate: keyof Report['rates'] = 'games',
) {
  const rates = [];
  for (const [id, changes] of cases) rates.push({ id, ...(await run(changes)).rates[rate] });
  row(measure, 'within 12 points of the mean', spreadOf(rates));
}

const each = <T>(table: Readonly<Record<string, T>>, plan: (id: string, value: T) => Partial<Plan>) =>
  Object.entries(table).map(([id, value]): [string, Partial<Plan>] => [id, plan(id, value)]);

const PARTS: Record<string, () => Promise<unknown>> = {
  async mirror() {
    const mirror = { mode: 'skirmish', mirror: true } as const;
    await wins('Mirror battles, tactician against greedy', '75% or more', { ...mirror, enemy: 'greedy' });
    await wins('Mirror battles, tactician against random', '98% or more', { ...mirror, enemy: 'random' });
  },
  async standard() {
    const { rates, medianRounds, medianEnemies, by, results } = await run();
    row('Missions won on standard by the tactician', '70-85%', shown(rates.games));
    const inBand = (levels: number[]) =>
      [...results].filter((_, index) => levels.includes(LEVELS[index % LEVELS.length] ?? 0));
    const bands = Object.entries(BANDS).map(([id, levels]) => ({
      id,
      ...shareOf(inBand(levels), (one) => one === 'w'),
    }));
    row('The same missions, by level band', 'within 12 points of the mean', spreadOf(bands));
    row("A battle's length", 'median 4-6 rounds', `${medianRounds} rounds, against ${medianEnemies} enemies`);
    row('Battles that end only because rounds ran out', 'under 15%', shown(rates.outOfRounds));
    row('Battles won, by objective', 'none', spreadOf(by.objective));
    row('Battles won, by opposition', 'none', spreadOf(by.opposition));
  },
  async bots() {
    await wins('Missions won on standard by greedy', '35-55%', { squad: 'greedy' });
    row(
      "Greedy's battles won, by opposition",
      'none',
      spreadOf((await run({ squad: 'greedy' })).by.opposition),
    );
    await wins('Missions won on standard by random', 'under 10%', { squad: 'random' });
    await wins('Missions won by shooting and ducking', 'less than greedy', { squad: 'ducker' });
    await wins('Missions won by camping', 'less than greedy', { squad: 'camper' });
  },
  async difficulty() {
    await wins('Missions won on story', 'over 92%', { difficulty: 'story' });
    await wins('Missions won on veteran', '45-60%', { difficulty: 'veteran' });
  },
  bands: () =>
    spread(
      'Missions won, by level band',
      each(BANDS, (_, levels) => ({ levels })),
    ),
  presets: () =>
    spread(
      'Missions won, by preset',
      each(PRESETS, (_, modules) => ({ modules })),
    ),
  frames: () =>
    spread(
      'Battles won, by frame',
      each(content.frames, (frame) => ({ mode: 'skirmish', frame, levels: [2, 7, 12] })),
    ),
  backgrounds: () =>
    spread(
      'Scene checks passed, by background',
      each(content.backgrounds, (background) => ({ background })),
      'sceneChecks',
    ),
  async thinking() {
    const spent = thinkingTimes(
      planOf({ mode: 'skirmish', enemy: 'tactician', games: Math.ceil(Number(values.games) / 4) }),
    );
    const thinking = (measure: keyof Spent) => {
      const all = spent.map((turn) => turn[measure]);
      return `${measure}: median ${median(all).toFixed(1)} ms, worst ${Math.max(...all).toFixed(0)} ms`;
    };
    const found = `${thinking('wall')}; ${thinking('cpu')} (of ${spent.length})`;
    row("Tactician's thinking per unit turn", 'median under 20 ms, worst under 200 ms', found);
  },
  async pace() {
    const plan = planOf({ mode: 'skirmish', squad: 'greedy', enemy: 'greedy', levels: [0], modules: [] });
    const { wall, cpu } = playingTime(plan, [24, 16]);
    const pace = (spent: number) => ((plan.games * 1000) / spent).toFixed(1);
    const found = `wall: ${pace(wall)}; cpu: ${pace(cpu)} (of ${plan.games})`;
    row('Greedy against greedy, one core, book, level 0, 24x16', '45 battles a second', found);
  },
};

const names = Object.keys(PARTS);
const unknown = positionals.find((name) => !names.includes(name));
if (unknown || !(Number(values.games) >= 1 && Number(values.jobs) >= 1)) {
  console.error(
    unknown
      ? `There is no part "${unknown}". The parts are: ${names.join(', ')}.`
      : '--games and --jobs must be 1 or more.',
  );
  process.exit(1);
}
console.log(
  `Rules ${values.rules}, seed ${values.seed}; ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}\n`,
);
row('Measure', 'Target', 'Measured (95% interval)');
row('---', '---', '---');
for (const name of positionals.length ? positionals : names) await PARTS[name]?.();
