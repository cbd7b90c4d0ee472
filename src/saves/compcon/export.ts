import { z } from 'zod';
import { Refusal } from '../../basics/refusal.ts';
import { isTable } from '../../packs/tidy.ts';
import { nameOf, readJson } from '../json.ts';
import { faultIn } from '../schema/parts.ts';

/** Exports leave out, or set to null, whatever is empty. */
const list = <T extends z.ZodType>(item: T) =>
  z
    .array(item)
    .max(200)
    .nullish()
    .transform((items) => items ?? []);
const words = z
  .string()
  .nullish()
  .transform((text) => text ?? '');

const id = z.string().max(200);
const points = z.int().min(0).max(100);
/** Version 2 gives some things as a bare id, where version 3 gives the whole item. */
const thing = z.union([id, z.object({ id }).transform((item) => item.id)]);
const ranked = z.object({ id, rank: points });
const slots = list(z.object({ weapon: thing.nullish() }));
const mount = z
  .object({ slots, extra: slots })
  .transform(({ slots, extra }) => [...slots, ...extra].flatMap(({ weapon }) => weapon ?? []));

const loadout = z.object({
  mounts: list(mount),
  systems: list(thing),
  improved_armament: mount.nullish(),
  integratedWeapon: mount.nullish(),
  superheavy_mounting: mount.nullish(),
});

const mech = z.object({
  id: words,
  frame: id,
  loadouts: list(loadout),
  active_loadout_index: z.int().nullish(),
});

const pilot = z.object({
  name: words,
  callsign: words,
  history: words,
  background: words,
  level: points,
  mechSkills: z.tuple([points, points, points, points]),
  talents: list(ranked),
  licenses: list(ranked),
  skills: list(thing),
  core_bonuses: list(thing),
  mechs: list(mech),
  favorite_mech: words,
  state: z.object({ active_mech_id: words }).nullish(),
});

export type Exported = z.output<typeof pilot>;
export type ExportedMech = z.output<typeof mech>;

/** Version 2 is the bare pilot. Version 3 may wrap it. */
export function readExport(file: string): Exported {
  const whole = readJson(file);
  const data = isTable(whole) && 'EXPORT_TYPE' in whole ? whole.data : whole;
  if (!isTable(data) || !['mechSkills', 'talents', 'licenses'].some((key) => key in data))
    throw new Refusal(`${nameOf(file)} is JSON, but not one pilot exported from COMP/CON.`);
  const fault = faultIn(pilot, data);
  if (fault) throw new Refusal(`${nameOf(file)} cannot be imported: ${fault}.`);
  return pilot.parse(data);
}
