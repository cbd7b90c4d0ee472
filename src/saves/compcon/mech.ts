import { type Content, entry } from '../../content/content.ts';
import type { Frame, Loadout, System, Weapon } from '../../content/schema/mechs.ts';
import { WEAPON_SIZES } from '../../content/vocabulary.ts';
import type { Build } from '../../mech/build.ts';
import { inKit, licenceFault, loadoutFault, ownsFrame } from '../../mech/loadout.ts';
import type { Exported, ExportedMech } from './export.ts';
import { counterpart } from './ids.ts';
import type { Report } from './report.ts';

/** What anybody may fly, and refit. */
export const STANDARD_FRAME = 'everest';

/** The mech in use if it can be flown here, or else the first that can. Failing that, its gear goes on the standard frame. */
function pickMech(
  content: Content,
  build: Build,
  exported: Exported,
  report: Report,
): [Frame, ExportedMech?] {
  const active = exported.favorite_mech || exported.state?.active_mech_id;
  const mechs = exported.mechs.toSorted((a, b) => Number(b.id === active) - Number(a.id === active));
  for (const mech of mechs) {
    const frame = counterpart(content, 'frames', mech.frame);
    if (!frame) report.lacks('Frames', mech.frame);
    else if (frame.loaned || ownsFrame(build, frame)) {
      if (mechs.length > 1) report.note(`A pilot has one mech here: the ${frame.name} comes with you.`);
      return [frame, mech];
    } else report.note(`The ${frame.name} stays behind: it needs its licence at rank II.`);
  }
  const standard = entry(content, 'frames', STANDARD_FRAME);
  report.note(`You fly the standard ${standard.name}.`);
  return [standard, mechs[0]];
}

/** Adds gear a piece at a time, and only while the mech stays legal. */
class Refit {
  constructor(
    private readonly content: Content,
    public build: Build,
  ) {}

  private attempt(change: Partial<Loadout>): boolean {
    const next = { ...this.build, loadout: { ...this.build.loadout, ...change } };
    const fault = loadoutFault(this.content, next);
    if (!fault) this.build = next;
    return !fault;
  }

  mount(id: string, index: number): boolean {
    const { mounts } = this.build.loadout;
    const held = mounts[index];
    return !!held && this.attempt({ mounts: mounts.with(index, [...held, id]) });
  }

  install(id: string): boolean {
    return this.attempt({ systems: [...this.build.loadout.systems, id] });
  }
}

const whyNot = (content: Content, { build }: Refit, gear: Weapon | System) =>
  licenceFault(content, build, gear) ? 'not licensed' : 'no room';

function fitWeapons(content: Content, refit: Refit, mounts: readonly string[][], report: Report): void {
  const weapons = mounts.flatMap((ids, index) =>
    ids.flatMap((id) => {
      const weapon = counterpart(content, 'weapons', id);
      if (!weapon) report.lacks('Weapons', id);
      return weapon ? [{ weapon, index, bulk: WEAPON_SIZES.indexOf(weapon.size) }] : [];
    }),
  );
  // The largest have the fewest places to go, so they choose first. Each tries its own mount before any other.
  for (const { weapon, index } of weapons.sort((a, b) => b.bulk - a.bulk))
    if (![index, ...refit.build.loadout.mounts.keys()].some((place) => refit.mount(weapon.id, place)))
      report.list('Left behind', `${weapon.name} (${whyNot(content, refit, weapon)})`);
}

/** A gun lost on the way should not send the pilot out unarmed. */
function fillFromKit(content: Content, refit: Refit, frame: Frame, report: Report): void {
  for (const [index, ids] of frame.kit.mounts.entries())
    for (const id of refit.build.loadout.mounts[index]?.length ? [] : ids)
      if (refit.mount(id, index)) report.list('Issued for empty mounts', entry(content, 'weapons', id).name);
}

/** The build, in as much of the exported mech as is legal here. */
export function withMech(content: Content, build: Build, exported: Exported, report: Report): Build {
  const [frame, mech] = pickMech(content, build, exported, report);
  const gear = mech?.loadouts[mech.active_loadout_index ?? 0] ?? mech?.loadouts[0];
  const loaned = !ownsFrame(build, frame);
  if (loaned)
    report.note(`The ${frame.name} is a loan, in a fixed kit, until you hold its licence at rank II.`);
  if (loaned || !gear) return { ...build, ...inKit(content, frame.id) };
  const bare = { mounts: frame.mounts.map(() => []), systems: [] };
  const refit = new Refit(content, { ...build, frame: frame.id, loadout: bare });
  const extras = [gear.improved_armament, gear.integratedWeapon, gear.superheavy_mounting];
  fitWeapons(content, refit, [...gear.mounts, ...extras.map((ids) => ids ?? [])], report);
  for (const id of gear.systems) {
    const system = counterpart(content, 'systems', id);
    if (!system) report.lacks('Systems', id);
    else if (!refit.install(system.id))
      report.list('Left behind', `${system.name} (${whyNot(content, refit, system)})`);
  }
  fillFromKit(content, refit, frame, report);
  return refit.build;
}
