import Sequencer from '@jest/test-sequencer';

const ORDER = ['integration', 'browser', 'unit'];
const rank = (test) => ORDER.indexOf(test.context.config.displayName.name);

/**
 * With no timings from an earlier run, Jest starts with the longest files, and some short ones take minutes. Leaving
 * the unit tests to the end keeps every worker busy until the run is over.
 */
export default class SlowProjectsFirst extends Sequencer {
  async sort(tests) {
    return (await super.sort(tests)).sort((one, other) => rank(one) - rank(other));
  }
}
