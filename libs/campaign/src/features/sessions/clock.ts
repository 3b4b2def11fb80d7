import { DAY, HOUR, Int, kit, refuse, timeAdvanced } from '#ruleset';
import { msg } from '../../locales/index.js';

class AdvanceTime {
  @Int({ min: 0, optional: true }) days?: number;
  @Int({ min: 0, optional: true }) hours?: number;
  @Int({ min: 0, optional: true }) minutes?: number;
}

export const advanceTime = kit().rule({
  type: 'AdvanceTime',
  label: msg('Let time pass'),
  data: AdvanceTime,
  decide(_play, { days = 0, hours = 0, minutes = 0 }) {
    const lapse = days * DAY + hours * HOUR + minutes;
    if (lapse === 0) {
      refuse('no-time', [], msg('Say how many days, hours or minutes pass.'));
    }
    return [timeAdvanced({ minutes: lapse })];
  },
});
