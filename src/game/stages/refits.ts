import { listed, plural } from '../../basics/text.ts';
import { entries, entry } from '../../content/content.ts';
import type { System, Weapon } from '../../content/schema/mechs.ts';
import { glossesOf } from '../../effects/rulebook.ts';
import type { Gm } from '../../gm/gm.ts';
import { fitsMount, licenceFault, loadoutFault } from '../../mech/loadout.ts';
import type { Pilot } from '../../pilot/pilot.ts';
import { type Description, type Move, move } from '../choice.ts';
import { changes, gearFigures } from './describe.ts';
import { trimItems } from './packing.ts';

/** A change to the mech, greyed with the reason if the result would not be legal. */
export function refit(
  gm: Gm,
  pilot: Pilot,
  id: string,
  kind: string,
  change: Partial<Pilot>,
  about: () => Description,
  fault?: string,
): Move {
  const result = { ...pilot, ...change };
  const describe = () => {
    const description = about();
    return {
      ...description,
      details: [...changes(gm.content, pilot, result), ...(description.details ?? [])],
    };
  };
  const take = () => trimItems(gm, Object.assign(pilot, change));
  return move(id, kind, describe, take, { blocked: fault ?? loadoutFault(gm.content, result), worth: -1 });
}

const glossOn = (gm: Gm, gear: Weapon | System) =>
  glossesOf(gm.rules).find(
    ({ kind, name }) => name === gear.name && (kind === 'weapon' || kind === 'system'),
  );

function idleFault(gm: Gm, gear: Weapon | System): string | undefined {
  const gloss = glossOn(gm, gear);
  return gloss?.idle ? gloss.text : undefined;
}

const aboutGear = (gm: Gm, gear: Weapon | System, label: string, aside?: string) => (): Description => ({
  label,
  aside,
  heading: gear.name,
  details: [gearFigures(gear), glossOn(gm, gear)?.text, gear.text].filter((text) => text !== undefined),
  topic: gear.name,
});

/** What the pilot may use comes first. */
const forSale = <T extends Weapon | System>(gm: Gm, pilot: Pilot, shelf: readonly T[]) =>
  shelf
    .filter((gear) => gear.licence)
    .map((gear) => ({ gear, fault: licenceFault(gm.content, pilot, gear) ?? idleFault(gm, gear) }))
    .sort((a, b) => Number(!!a.fault) - Number(!!b.fault));

/** A weapon goes beside what is on the mount if there is room, and otherwise takes the place of what it must. */
export function mountMoves(gm: Gm, pilot: Pilot, index: number): Move[] {
  const { content } = gm;
  const { mounts, systems } = pilot.loadout;
  const type = entry(content, 'frames', pilot.frame).mounts[index] ?? 'main';
  const held = (mounts[index] ?? []).map((id) => entry(content, 'weapons', id));
  const withMount = (weapons: readonly Weapon[]) => ({
    loadout: {
      mounts: mounts.with(
        index,
        weapons.map(({ id }) => id),
      ),
      systems,
    },
  });
  const kind = `mount-${index + 1}`;
  const removals = held.map((weapon, place) =>
    refit(
      gm,
      pilot,
      `unmount.${index + 1}.${place + 1}`,
      kind,
      withMount(held.toSpliced(place, 1)),
      aboutGear(gm, weapon, `Remove ${weapon.name}`, 'fitted'),
    ),
  );
  const fittings = forSale(gm, pilot, entries(content, 'weapons')).map(({ gear, fault }) => {
    const kept =
      [held, ...held.map((weapon) => [weapon])].find((some) => fitsMount(type, [...some, gear])) ?? [];
    const replaced = held.filter((weapon) => !kept.includes(weapon)).map(({ name }) => name);
    const about = () => {
      const description = aboutGear(gm, gear, gear.name, gear.size)();
      return {
        ...description,
        details: [
          ...(replaced.length ? [`In place of ${listed(replaced)}.`] : []),
          ...(description.details ?? []),
        ],
      };
    };
    return refit(gm, pilot, `mount.${index + 1}.${gear.id}`, kind, withMount([...kept, gear]), about, fault);
  });
  return [...removals, ...fittings];
}

export function systemMoves(gm: Gm, pilot: Pilot): Move[] {
  const { mounts, systems } = pilot.loadout;
  const withSystems = (ids: string[]) => ({ loadout: { mounts, systems: ids } });
  const removals = systems.map((id) => {
    const system = entry(gm.content, 'systems', id);
    return refit(
      gm,
      pilot,
      `remove.${id}`,
      'system',
      withSystems(systems.filter((other) => other !== id)),
      aboutGear(gm, system, `Remove ${system.name}`, 'fitted'),
    );
  });
  const fittings = forSale(gm, pilot, entries(gm.content, 'systems'))
    .filter(({ gear }) => !systems.includes(gear.id))
    .map(({ gear, fault }) =>
      refit(
        gm,
        pilot,
        `install.${gear.id}`,
        'system',
        withSystems([...systems, gear.id]),
        aboutGear(gm, gear, gear.name, plural(gear.hardPoints, 'point')),
        fault,
      ),
    );
  return [...removals, ...fittings];
}
