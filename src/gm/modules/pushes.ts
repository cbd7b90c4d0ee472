import type { Biome } from '../../content/vocabulary.ts';
import { stakesIn } from '../../effects/modules/pushes/index.ts';
import { isNearMiss, offerPush } from '../../effects/modules/pushes/offer.ts';
import {
  equipmentPrices,
  type Stake,
  stakePrices,
  strainPrice,
} from '../../effects/modules/pushes/prices.ts';
import { strainPilot } from '../../effects/modules/shared/strain.ts';
import { favourName } from '../../pilot/checks.ts';
import type { Favour } from '../../pilot/pilot.ts';
import { moveGoodwill } from '../campaign.ts';
import type { Gm } from '../gm.ts';
import { memoryOf } from '../scenes/conditions.ts';
import type { StoryRule, Trial } from './index.ts';

const BUILDINGS: Record<Biome, string> = {
  city: 'the tenement',
  trenches: 'the dressing station',
  hangar: "the fitters' canteen",
  hull: 'the steerage deck',
  marsh: 'the stilt school',
  badlands: 'the wellhouse',
};

/** On foot, these rest on the pilot's body. */
const BODILY = ['athletics', 'martial-arts', 'survival', 'infiltration', 'weapons', 'force', 'endurance'];
const SCENE_WORTH = 3;

const stakeId = ({ kind, id }: Favour) => `${kind}-${id}`;
const flagOf = (id: string) => `collateral-${id}`;

/** The newest Bond, the newest Asset, and one building each mission. */
function namedStakes(gm: Gm): Stake[] {
  const { favours, record } = gm.campaign;
  const held = ['bond', 'asset'].flatMap((kind) => favours.findLast((one) => one.kind === kind) ?? []);
  const stakes = held.map((favour) => ({
    id: stakeId(favour),
    name: favour.name,
    label: `lose for good the ${favourName(favour)}`,
    loss: `It costs the squad its ${favourName(favour)}.`,
  }));
  const id = `building-${record.length}`;
  if (!gm.campaign.field || memoryOf(gm, flagOf(id))) return stakes;
  const building = BUILDINGS[gm.mission.biome];
  const name = `${building} at ${gm.mission.place}`;
  const label = `wreck ${building}, with people in it (Goodwill -1)`;
  return [...stakes, { id, name, label, loss: `Down comes ${name}. Not everybody was out.` }];
}

function settle(gm: Gm, stakes: readonly Stake[]): void {
  const { campaign } = gm;
  for (const { id, name, lostBy } of stakes) {
    if (!lostBy) continue;
    const favour = campaign.favours.find((one) => stakeId(one) === id);
    if (favour) campaign.favours = campaign.favours.filter((one) => one !== favour);
    else moveGoodwill(campaign, -1);
    const deed = favour ? `gave up ${name}` : `brought down ${name}, with people inside,`;
    campaign.memories.push({
      flag: flagOf(id),
      text: `${gm.pilot(lostBy).callsign} ${deed} to win a moment.`,
      at: gm.chapter,
      place: gm.mission.place,
      doer: lostBy,
    });
  }
}

const isBodily = ({ task, onFoot }: Trial) =>
  !onFoot ||
  [task.field, task.approach].some((word) => word && BODILY.includes(word)) ||
  task.mech === 'hull' ||
  task.mech === 'agility';

export const pushes: StoryRule = {
  battleOpens(gm) {
    gm.fight.battle.notes.pushes = namedStakes(gm);
  },
  battleCloses: (gm) => settle(gm, stakesIn(gm.fight.battle)),
  /** No scene has a hostile mech to do the harm, so collateral is only for a pilot in their own. */
  rolled(gm, trial, roll) {
    const { pilot, mech, what } = trial;
    if (!isNearMiss(roll, gm.rules.parts.lowestFace)) return roll;
    const stakes = trial.onFoot ? [] : namedStakes(gm);
    const bargain = {
      pilot,
      side: 'squad' as const,
      what: `${what} check`,
      gain: SCENE_WORTH,
      strain: isBodily(trial) ? strainPrice(pilot, () => strainPilot(gm.table, pilot, 1)) : undefined,
      stakes: stakePrices(gm.table, pilot, stakes),
      equipment: mech ? equipmentPrices(gm.fight, mech, pilot) : [],
    };
    const pushed = offerPush(gm.table, bargain, roll);
    settle(gm, stakes);
    return pushed;
  },
};
