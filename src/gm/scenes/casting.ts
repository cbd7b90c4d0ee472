import type { Scene } from '../../content/schema/story.ts';
import { rolesIn, type Slots } from '../../content/slots.ts';
import { ACTS } from '../../content/vocabulary.ts';
import { isReady, type Pilot } from '../../pilot/pilot.ts';
import type { Staging } from '../campaign.ts';
import { type Gm, person } from '../gm.ts';
import { memoryOf } from './conditions.ts';

/** Whom a scene calls for, before any dice are rolled. */
interface Call {
  /** Those who could be {mate}, if it has one. */
  readonly mates?: readonly Pilot[];
  /** The pilot whose scene it is. */
  readonly lead?: Pilot;
  readonly slots: Slots;
}

const needsMate = (scene: Scene) =>
  !!scene.when.arc || rolesIn(scene).has('mate') || scene.options.some(({ by }) => by === 'mate');

const isPrivate = ({ when }: Scene) => !!(when.feeling || when.collateral);

/** A squadmate's story comes in order, and is spread over the campaign. */
function isReadyForStep(gm: Gm, pilot: Pilot, { voice, step }: NonNullable<Scene['when']['arc']>): boolean {
  const arc = gm.campaign.arcs[pilot.id] ?? { step: 0, at: -1 };
  const ripe = gm.campaign.record.length >= ((step - 1) * gm.length.missions) / (ACTS + 1);
  return (
    gm.setup.mode === 'campaign' &&
    pilot.voice === voice &&
    arc.step + 1 === step &&
    arc.at < gm.chapter &&
    ripe
  );
}

/** Nothing if somebody whom the scene cannot do without is not there. */
export function callFor(gm: Gm, scene: Scene): Call | undefined {
  const { when } = scene;
  const { crew, fallen } = gm.campaign;
  const roles = rolesIn(scene);
  const ready = crew.filter(isReady);
  const memory = memoryOf(gm, when.flags[0]);
  const feeling = (pilot?: Pilot) => pilot?.feelings.findLast(({ kind }) => kind === when.feeling);
  const doer = ready.find(({ id }) => id === memory?.doer);
  const lead = isPrivate(scene)
    ? ready.find(
        (pilot) => (!when.feeling || feeling(pilot)) && (!when.collateral || pilot.collateral.length),
      )
    : doer;
  const mourned = (when.facts.includes('bereaved') ? undefined : memory?.fallen) ?? person(fallen.at(-1));
  const mates = ready
    .slice(1)
    .filter((pilot) => !isPrivate(scene) || pilot !== lead)
    .filter((pilot) =>
      when.arc ? isReadyForStep(gm, pilot, when.arc) : (memory?.mate ?? pilot.id) === pilot.id,
    );
  if ((isPrivate(scene) && !lead) || (roles.has('doer') && !doer) || (roles.has('fallen') && !mourned))
    return undefined;
  if (needsMate(scene) && !mates.length) return undefined;
  const named = {
    doer: person(doer),
    there: memory?.place,
    fallen: mourned,
    about: feeling(lead)?.about,
    collateral: lead?.collateral.at(-1),
  };
  const slots = Object.fromEntries(Object.entries(named).filter(([role]) => roles.has(role)));
  return { mates: needsMate(scene) ? mates : undefined, lead, slots };
}

/** The best specialist is not always there. */
export function cast(gm: Gm, scene: Scene): Staging {
  const { mates, lead, slots } = callFor(gm, scene) ?? { slots: {} };
  const mate = mates && gm.dice.pick(mates);
  const everybody = gm.campaign.crew.filter((pilot) => isReady(pilot) && pilot !== mate);
  const personal = mate || scene.party === 'pair' || scene.options.some(({ by }) => by === 'pilot');
  const first = lead && lead !== mate ? lead : personal ? everybody[0] : undefined;
  const order = [...(first ? [first] : []), ...gm.dice.draw(everybody.filter((pilot) => pilot !== first))];
  const size = isPrivate(scene) ? 1 : { all: order.length, pair: mate ? 1 : 2, alone: 1 }[scene.party];
  const party = everybody.filter((pilot) => order.indexOf(pilot) < size).map(({ id }) => id);
  return { id: scene.id, party, mate: mate?.id, slots };
}
