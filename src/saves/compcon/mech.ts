import { type Content, entry } from '../../content/content.ts';
import type { Frame, Loadout } from '../../content/schema/mechs.ts';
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

  private attempt(change: Partial<Loadout>): string | undefined {
    const next = { ...this.build, loadout: { ...this.build.loadout, ...change } };
    const fault = loadoutFault(this.content, next);
    if (!fault) this.build = next;
    return fault;
  }

  mount(id: string, index: number): boolean {
    const { mounts } = this.build.loadout;
    const held = mounts[index];
    return !!held && !this.attempt({ mounts: mounts.with(index, [...held, id]) });
  }

  install(id: string): string | undefined {
    return this.attempt({ systems: [...this.build.loadout.systems, id] });
  }
}

function fitWeapons(content: Content, refit: Refit, mounts: readonly string[][], report: Report): void {
  // Each keeps its own mount if it can, before any other is moved onto it.
  const displaced = mounts.flatMap((ids, index) =>
    ids.flatMap((id) => {
      const weapon = counterpart(content, 'weapons', id);
      if (!weapon) report.lacks('Weapons', id);
      return weapon && !refit.mount(weapon.id, index) ? [weapon] : [];
    }),
  );
  for (const weapon of displaced)
    if (!refit.build.loadout.mounts.some((_, index) => refit.mount(weapon.id, index)))
      report.note(
        `Left behind: ${licenceFault(content, refit.build, weapon) ?? `there is no room for the ${weapon.name}`}.`,
      );
}

/** A gun lost on the way should not send the pilot out unarmed. */
function fillFromKit(content: Content, refit: Refit, frame: Frame, report: Report): void {
  for (const [index, ids] of frame.kit.mounts.entries())
    for (const id of refit.build.loadout.mounts[index]?.length ? [] : ids)
      if (refit.mount(id, index))
        report.note(`Fitted to an empty mount: ${entry(content, 'weapons', id).name}.`);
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
    const fault = system && refit.install(system.id);
    if (!system) report.lacks('Systems', id);
    else if (fault)
      report.note(`Left behind: ${fault.includes(system.name) ? '' : `${system.name}, as `}${fault}.`);
  }
  fillFromKit(content, refit, frame, report);
  return refit.build;
}
