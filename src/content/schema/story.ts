import { z } from 'zod';
import {
  ACTS,
  APPROACHES,
  BIOMES,
  CUES,
  EDGES,
  ENEMY_ROLES,
  FACTS,
  FEELINGS,
  keysOf,
  MECH_STATS,
  OBJECTIVES,
  SCENE_SLOTS,
} from '../vocabulary.ts';
import { flag, id, line, list, name, prose, whole } from './parts.ts';

/** An Asset or a Bond. It fits checks in these fields. */
const favour = z.strictObject({ id, name, fields: z.array(id).min(1).max(4) });

const consequences = {
  /** The mission's alarm clock, -2 to 4. Each point adds to the enemy's force. */
  alarm: whole(-4, 4).optional(),
  /** What the locals think of the squad, 0 to 6. It lasts the campaign. */
  goodwill: whole(-3, 3).optional(),
  /** Moves the front that this mission is about. Below 0 is good. */
  front: whole(-2, 2).optional(),
  /** Changes to the next battle. */
  edges: list(z.enum(keysOf(EDGES))),
  /** The sentence with which that battle's opening explains them. */
  because: line.optional(),
  /** To the mech of whoever tried; never below 1 HP. Below 0 heals. */
  damage: whole(-20, 20).optional(),
  /** Spare repairs for each mech, for the rest of the mission. */
  repairs: whole(-3, 3).optional(),
  /** Restores one checked-off trait to everybody present. */
  restore: flag,
  /** There is no rest after the next battle. */
  noRest: flag,
  /** Whoever tried is taken prisoner, unless nobody else is left. */
  capture: flag,
  /** Frees every captive. */
  free: flag,
  bond: favour.optional(),
  asset: favour.optional(),
  /** One narrow subject, for whoever tried. */
  expertise: z.strictObject({ name, field: id, speciality: id }).optional(),
  /** Something for later scenes to ask after, and the sentence that the journal and epilogue keep. */
  remember: z.strictObject({ flag: id, text: line, debt: line.optional() }).optional(),
  /** Pays off the debt that was remembered under this flag. */
  settle: id.optional(),
  /** Gives up this Bond or Asset. */
  lose: id.optional(),
  rival: z.enum(['kill', 'spare', 'turn']).optional(),
  /** Ends a squadmate's own story, one way or the other. */
  want: z.enum(['met', 'lost']).optional(),
};

const outcome = z.strictObject({ text: prose, ...consequences });

const risk = {
  /** Without this, a pilot who has the field passes with no roll. */
  hard: flag,
  difficulty: whole(0, 3).default(0),
  /** Failing checks off a trait. */
  dangerous: flag,
  /** Dangerous, and losing the third trait here offers a last stand. */
  lethal: flag,
};

const check = z.strictObject({
  /** A pilot check names a field; a mech check names a stat instead. */
  field: id.optional(),
  mech: z.enum(MECH_STATS).optional(),
  speciality: id.optional(),
  approach: z.enum(APPROACHES).optional(),
  /** Personal gear that helps. */
  items: list(id),
  /** Makes it an opposed check, against somebody with this much Accuracy. */
  opposed: whole(0, 3).optional(),
  ...risk,
});

const option = z.strictObject({
  id,
  label: z.string().max(72).pipe(line),
  /** Opens the option only to a pilot, or a squad, that has this. */
  needs: z
    .strictObject({ background: id, trait: id, item: id, bond: id, asset: id, flag: id })
    .partial()
    .optional(),
  /** Only this member of the cast may try it. */
  by: z.enum(['pilot', 'mate']).optional(),
  /** Left out when there is no roll; `success` is then what happens. */
  check: check.optional(),
  success: outcome,
  failure: outcome.optional(),
  /** Takes the place of `success` on a total of 20 or more. */
  critical: outcome.optional(),
});

export const scene = z.strictObject({
  title: name,
  slot: z.enum(SCENE_SLOTS),
  /** Always fits, may repeat, and is drawn only when nothing else does. */
  fallback: flag,
  /** A quiet scene is likelier after a hard fight, and a twist after an easy run. */
  mood: z.enum(['quiet', 'twist']).optional(),
  weight: z.number().positive().max(100).default(1),
  when: z
    .strictObject({
      /** All of these must hold. */
      facts: list(z.enum(FACTS)),
      flags: list(id),
      /** None of these flags may be remembered. */
      unless: list(id),
      /** Any one of each list will do. */
      biomes: list(z.enum(BIOMES)),
      objectives: list(z.enum(OBJECTIVES)),
      conflicts: list(id),
      /** Which third of the campaign. With `conflicts`, the scene is part of that conflict's arc. */
      act: whole(1, ACTS).optional(),
      /** One step of a squadmate's own story. That pilot is {mate}. */
      arc: z.strictObject({ voice: id, step: whole(1, ACTS) }).optional(),
      /** The pilot who feels this {about} somebody, or who sacrificed {collateral}, plays the scene. */
      feeling: z.enum(FEELINGS).optional(),
      collateral: flag,
      /** The squad holds this. */
      bond: id.optional(),
      asset: id.optional(),
    })
    .prefault({}),
  /** Who is there to try things: the whole squad, two of it, or one. */
  party: z.enum(['all', 'pair', 'alone']).default('all'),
  text: prose,
  options: z.array(option).min(3).max(5),
  /** What comes of an action that the player types. The text must suit any attempt. */
  improvised: z.strictObject({ ...risk, success: outcome, failure: outcome }),
});

const faction = z.strictObject({ name, wants: line });

export const conflict = z.strictObject({
  name,
  opening: prose,
  patron: faction,
  enemy: faction,
  locals: faction,
  /** How much the enemy favours each role when it buys a force; 1 if left out. */
  doctrine: z.partialRecord(z.enum(ENEMY_ROLES), z.number().min(0).max(10)),
  fronts: z
    .array(
      z.strictObject({
        name: z.string().max(18).pipe(name),
        text: line,
        advance: z.array(line).min(1).max(10),
        doom: prose,
      }),
    )
    .min(2)
    .max(3),
  places: z.array(z.strictObject({ name, biome: z.enum(BIOMES) })).min(6),
  finale: z.strictObject({
    name,
    place: name,
    biome: z.enum(BIOMES),
    objective: z.enum(OBJECTIVES),
    subject: name,
    brief: prose,
  }),
  epilogue: z.strictObject({ won: prose, lost: prose, fallen: prose }),
});

export const contract = z.strictObject({
  /** On the board only while somebody is a prisoner, whom it may call {captive}. Winning it frees them all. */
  rescue: flag,
  /** One line for the contract board. */
  pitch: z.string().max(72).pipe(line),
  /** The objective of the mission's last battle, and what it is about: "the pump house". */
  objective: z.enum(OBJECTIVES),
  subject: z.string().max(24).pipe(name),
  brief: prose,
  won: prose,
  lost: prose,
});

export const voice = z.strictObject({
  /** How {mate} comes across, and what {mate} is after. */
  manner: line,
  want: line,
  /** By how their story ended, or that it did not. */
  epilogue: z.strictObject({ met: line, lost: line, open: line }),
});

/** What one voice, or the rival, says in battle. */
export const chatter = z.strictObject({
  lines: z.record(z.enum(CUES), z.array(z.string().max(64).pipe(line)).min(2).max(50)),
});

export type Scene = z.output<typeof scene> & { id: string };
export type SceneOption = z.output<typeof option>;
export type SceneCheck = z.output<typeof check>;
export type Outcome = z.output<typeof outcome>;
export type Conflict = z.output<typeof conflict> & { id: string };
