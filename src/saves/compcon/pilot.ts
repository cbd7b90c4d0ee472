import { listed, oneLine, plural, roman } from '../../basics/text.ts';
import { type Content, entries } from '../../content/content.ts';
import { MECH_STATS } from '../../content/vocabulary.ts';
import { withPack } from '../../game/game.ts';
import type { Arrival, Setup } from '../../gm/setup.ts';
import { type Build, untrained } from '../../mech/build.ts';
import {
  pointsLeft,
  rankIn,
  UPGRADE_KINDS,
  type Upgrade,
  upgraded,
  upgradeFault,
} from '../../mech/levels.ts';
import { inKit } from '../../mech/loadout.ts';
import { loosely } from '../../packs/names.ts';
import { TOP_LEVEL } from '../../pilot/pilot.ts';
import { type Exported, readExport } from './export.ts';
import { counterpart } from './ids.ts';
import { STANDARD_FRAME, withMech } from './mech.ts';
import { Report } from './report.ts';
import { shortened, withoutMarkup } from './words.ts';

const LONGEST = { name: 40, callsign: 12, history: 1000 };

/** Takes each rank as the hangar would, so the result is legal whatever the file says. */
function trainedAs(content: Content, exported: Exported, report: Report): Build {
  let build: Build = {
    ...untrained(),
    level: Math.min(exported.level, TOP_LEVEL),
    ...inKit(content, STANDARD_FRAME),
  };
  const raise = (upgrade: Upgrade, name: string, rank: number) => {
    while (rankIn(build, upgrade) < rank) {
      const fault = upgradeFault(content, build, upgrade);
      const reached = rankIn(build, upgrade);
      const stop = upgrade.kind === 'stat' ? reached : `rank ${roman(reached)}`;
      if (fault)
        return report.note(
          reached ? `${name} stops at ${stop}: ${fault}.` : `${name} is left out: ${fault}.`,
        );
      build = upgraded(build, upgrade);
    }
  };
  for (const [index, id] of MECH_STATS.entries())
    raise({ kind: 'stat', id }, `The ${id} stat`, exported.mechSkills[index] ?? 0);
  const cores = exported.core_bonuses.map((id) => ({ id, rank: 1 }));
  for (const [kind, shelf, label, held] of [
    ['skill', 'skills', 'Talents', exported.talents],
    ['licence', 'frames', 'Licences', exported.licenses],
    ['core', 'cores', 'Core bonuses', cores],
  ] as const)
    for (const { id, rank } of held) {
      const ours = counterpart(content, shelf, id);
      if (ours) raise({ kind, id: ours.id }, ours.name, rank);
      else report.lacks(label, id);
    }
  return build;
}

function backgroundOf(content: Content, written: string, report: Report): string {
  const found = entries(content, 'backgrounds').find(({ id, name }) =>
    [id, name].map(loosely).includes(loosely(written)),
  );
  if (written && !found) report.note(`The background "${shortened(written, 60)}" has no counterpart.`);
  return found?.id ?? '';
}

function pointsBack(build: Build): string[] {
  const left = pointsLeft(build);
  const points = UPGRADE_KINDS.filter((kind) => left[kind] > 0).map((kind) =>
    plural(left[kind], `${kind} point`),
  );
  return points.length ? [`Yours to spend in the hangar: ${listed(points)}.`] : [];
}

function arrivalOf(content: Content, exported: Exported): Arrival {
  const report = new Report();
  const within = (key: keyof typeof LONGEST, text: string) => {
    const kept = shortened(text, LONGEST[key]);
    if (kept !== text) report.note(`The ${key} is cut to fit ${LONGEST[key]} characters.`);
    return kept;
  };
  if (exported.level > TOP_LEVEL) report.note(`Levels stop at ${TOP_LEVEL}.`);
  const build = withMech(content, trainedAs(content, exported, report), exported, report);
  if (exported.skills.length)
    report.note('Skill triggers have no counterpart: traits and a background do their work.');
  return {
    name: within('name', oneLine(exported.name)),
    callsign: within('callsign', oneLine(exported.callsign)),
    story: within('history', withoutMarkup(exported.history)),
    background: backgroundOf(content, oneLine(exported.background), report),
    build,
    changes: [...report.lines(), ...pointsBack(build)],
  };
}

/** The setup, starting from the pilot in a COMP/CON export. */
export function withPilotFrom(file: string, setup: Setup): Setup {
  const pilot = arrivalOf(withPack(setup.pack), readExport(file));
  return { ...setup, pilot, level: pilot.build.level };
}
