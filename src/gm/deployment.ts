import { must } from '../basics/refusal.ts';
import { type Unit, unitWith } from '../battle/unit.ts';
import { cellsAround, cellsWithin, terrainAt } from '../board/board.ts';
import { type Body, type Cell, cellAt, distance, footprint, spanOf, spot } from '../board/cell.ts';
import { findPaths, type Paths } from '../board/paths.ts';
import type { Dice } from '../dice/dice.ts';
import type { Site } from './maps/site.ts';

const SIZES = [1, 2, 3];
const HAZARD_TOLL = 10;
const SHELTER = 0.6;

/** Finds places on a site for units and objectives, each of which can be walked to from the landing. */
export class Deployment {
  private readonly taken: Body[] = [];
  private readonly ways = new Map<number, Paths>();

  constructor(
    readonly site: Site,
    private readonly dice: Dice,
  ) {}

  /** The ways out from the landing for something of this size. */
  paths(size: number): Paths {
    const span = spanOf(size);
    const corner = span > 1 ? this.site.landing - cellAt(1, 1) : this.site.landing;
    const paths = this.ways.get(span) ?? findPaths(this.site.board, { size }, [corner]);
    this.ways.set(span, paths);
    return paths;
  }

  /** Whether a walker of any size can come to stand beside it. */
  isOpenToAll(body: Body): boolean {
    return SIZES.every((size) =>
      cellsWithin(this.site.board, body, size).some(
        (at) => distance({ at, size }, body) <= 1 && this.paths(size).cost(at) < Infinity,
      ),
    );
  }

  /** The steps from where a body stands to a cell, at its size, keeping out of hazards where it can. */
  safeRoute({ at, size }: Body, to: Cell): Cell[] {
    const toll = (cell: Cell) => (this.isSafe({ at: cell, size }) ? 0 : HAZARD_TOLL);
    return findPaths(this.site.board, { size, toll }, [at]).to(to);
  }

  private isSafe(body: Body): boolean {
    return footprint(body).every((cell) => !terrainAt(this.site.board, cell).dangerous);
  }

  private isSheltered(body: Body): boolean {
    const { board } = this.site;
    return cellsAround(board, body).some((cell) => terrainAt(board, cell).cover);
  }

  reserve(body: Body): void {
    this.taken.push(body);
  }

  /** The free, safe cell that scores best. `score` is told what it has to beat, so that it can give up early. */
  claim(size: number, score: (body: Body, top: number) => number): Cell {
    let top = -Infinity;
    let found: Body | undefined;
    for (const at of this.paths(size).cells) {
      const body = { at, size };
      const alone = score(body, top);
      if (alone <= top) continue;
      const near = this.taken.filter((other) => distance(body, other) <= 1);
      if (alone - near.length <= top || near.some((other) => !distance(body, other)) || !this.isSafe(body))
        continue;
      top = alone - near.length;
      found = body;
    }
    const body = must(found, 'room to deploy');
    this.reserve(body);
    return body.at;
  }

  /** Near a cell, give or take `spread`, by cover if there is any, and at least `keepOff` from `from`. */
  place(unit: Unit, near: Cell, spread: number, from: readonly Body[] = [], keepOff = 0): Unit {
    const wanted = this.dice.between(0, spread);
    const centre = spot(near);
    const at = this.claim(unit.size, (body, top) => {
      const astray = Math.abs(distance(body, centre) - wanted);
      if (1 - astray < top) return -Infinity;
      let tooClose = 0;
      for (const other of from) tooClose = Math.max(tooClose, keepOff - distance(body, other));
      const score = (shelter: number) => shelter - astray - tooClose * 3 + ((body.at * 7 + wanted) % 5) / 10;
      return score(score(SHELTER) > top && this.isSheltered(body) ? SHELTER : 0);
    });
    return unitWith(unit, { at });
  }
}
