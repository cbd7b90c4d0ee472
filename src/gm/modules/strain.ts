import { showStrain } from '../../effects/modules/shared/strain.ts';
import type { StoryRule } from './index.ts';

const RESTED = 2;

/** Several modules deal strain, so its recovery belongs to none of them. */
export const strain: StoryRule = {
  battleOpens({ fight }) {
    for (const unit of fight.battle.units) showStrain(fight, unit);
  },
  rest({ campaign, table }) {
    for (const pilot of campaign.crew.filter((one) => one.strain > 0)) {
      pilot.strain = Math.max(0, pilot.strain - RESTED);
      table.emit({ type: 'note', text: `${pilot.callsign}'s strain eases to ${pilot.strain}.` });
    }
  },
  missionEnds({ campaign }) {
    for (const pilot of campaign.crew) pilot.strain = 0;
  },
};
