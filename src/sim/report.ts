import { groupBy, sum } from '../basics/lists.ts';
import { type BattleResult, FACETS, type Facet, type GameResult } from './play.ts';
import { median, type Rate, rateOf, shareOf } from './statistics.ts';

export type Row = Rate & { readonly id: string };

/** The share of battles won in which each level, frame, skill or class had a part. */
function rowsOf(battles: readonly BattleResult[], facet: Facet): Row[] {
  const parts = battles.flatMap(({ facets, won }) => facets[facet].map((id) => ({ id, won })));
  const rows = [...groupBy(parts, ({ id }) => id)].map(([id, group]) => ({
    id,
    ...shareOf(group, ({ won }) => won),
  }));
  return rows.sort((a, b) =>
    facet === 'level' ? Number(a.id) - Number(b.id) : b.rate - a.rate || (a.id < b.id ? -1 : 1),
  );
}

/** Everything that a run found. It depends on the games alone. */
export function reportOf(results: readonly GameResult[]) {
  const count = (kind: GameResult['result']) => results.filter(({ result }) => result === kind).length;
  const battles = results.flatMap((game) => game.battles);
  const missions = shareOf(
    results.flatMap((game) => game.missions),
    Boolean,
  );
  return {
    games: results.length,
    won: count('won'),
    lost: count('lost'),
    drawn: count('drawn'),
    commands: sum(results, (game) => game.commands),
    missions: missions.of,
    missionsWon: missions.won,
    rates: {
      games: rateOf(count('won'), results.length),
      missions,
      battles: shareOf(battles, ({ won }) => won),
      sceneChecks: rateOf(
        sum(results, (game) => game.passed),
        sum(results, (game) => game.checks),
      ),
      outOfRounds: shareOf(battles, ({ timedOut }) => timedOut),
      retreats: shareOf(battles, ({ how }) => how === 'retreat'),
    },
    medianRounds: median(battles.map(({ rounds }) => rounds)),
    medianEnemies: median(battles.map(({ enemies }) => enemies)),
    by: Object.fromEntries(FACETS.map((facet) => [facet, rowsOf(battles, facet)])) as Record<Facet, Row[]>,
    /** One letter for each game in order, by which to pick one to save. */
    results: results.map(({ result }) => result.charAt(0)).join(''),
  };
}

export type Report = ReturnType<typeof reportOf>;
