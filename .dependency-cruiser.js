/** What each library may import. Imports run one way, from the apps down to the dice. All may import `i18n`. */
const MAY_IMPORT = {
  i18n: [],
  platform: [],
  dice: [],
  ruleset: ['dice'],
  importers: ['ruleset'],
  ledger: ['platform', 'dice', 'ruleset'],
  campaign: ['dice', 'ruleset', 'ledger'],
  api: ['dice', 'ruleset', 'ledger', 'campaign'],
  scribe: ['platform', 'dice', 'ruleset', 'ledger', 'campaign'],
  audit: ['platform', 'dice', 'ruleset', 'ledger', 'campaign', 'api'],
  'store-sql': ['ruleset', 'ledger', 'campaign'],
  'store-kurrentdb': ['ruleset', 'ledger', 'store-sql'],
  projections: ['dice', 'ruleset', 'ledger', 'campaign', 'api', 'scribe', 'store-sql'],
};

/** The folders of `libs/campaign`, from the bottom up. Each imports only those before it. */
const CAMPAIGN_LAYERS = ['locales', 'state', 'visibility', 'history', 'engine', 'features', 'views'];

/** It checks and tries a game of one's own as it is typed, with the code that the server uses. */
const GAME_EDITOR = '^apps/web/src/game-editor/';
/** The one file of the web app that runs the audit and the games' rules. It is bundled apart from the pages. */
const CHECKER = '^apps/web/src/audit/checker/worker\\.ts$';

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    rule('no-cycles', {}, { circular: true }),
    rule('all-resolved', {}, { couldNotResolve: true }),
    ...Object.entries(MAY_IMPORT).map(([lib, below]) =>
      rule(
        `${lib}-imports-downwards`,
        { path: `^libs/${lib}/` },
        { path: '^(apps|libs|test)/', pathNot: `^libs/(${[lib, 'i18n', ...below].join('|')})/` },
      ),
    ),
    ...CAMPAIGN_LAYERS.map((layer, index) =>
      rule(
        `campaign-${layer}-imports-downwards`,
        { path: `^libs/campaign/src/${layer}/` },
        { path: '^libs/campaign/', pathNot: `^libs/campaign/src/(${CAMPAIGN_LAYERS.slice(0, index + 1).join('|')})/` },
      ),
    ),
    {
      ...rule('no-cycles-between-features', { path: '^libs/campaign/src/features/' }, { circular: true }),
      scope: 'folder',
    },
    rule(
      'a-game-stands-alone',
      { path: '^libs/(rules-[^/]+)/' },
      { path: '^(apps|libs|test)/', pathNot: '^libs/($1|i18n|dice|ruleset)/' },
    ),
    rule('rules-need-no-node', { path: '^libs/(i18n|dice|ruleset|rules-)' }, { dependencyTypes: ['core'] }),
    rule(
      'the-audit-runs-in-a-browser',
      { path: '^libs/(i18n|ledger|campaign|api|audit)/|^libs/platform/src/browser' },
      { dependencyTypes: ['core'] },
    ),
    rule('only-apps-use-nest', { path: '^libs/' }, { path: 'node_modules/@nestjs/' }),
    rule('only-stores-use-typeorm', { pathNot: '^libs/(store-|projections)' }, { path: 'node_modules/typeorm/' }),
    rule(
      'one-line-names-a-game',
      { path: '^apps/', pathNot: ['^apps/mastro/src/games\\.ts$', GAME_EDITOR] },
      { path: '^libs/rules-' },
    ),
    rule(
      'the-game-editor-knows-only-its-game',
      { path: GAME_EDITOR },
      { path: '^(libs|apps/mastro)/', pathNot: '^libs/(api|i18n|dice|ruleset|rules-custom)/' },
    ),
    rule(
      'the-web-app-knows-only-the-api',
      { path: '^apps/web/', pathNot: [GAME_EDITOR, CHECKER] },
      { path: '^(libs|apps/mastro)/', pathNot: '^libs/(api|i18n)/' },
    ),
    rule(
      'the-checker-takes-only-the-audit-and-the-games',
      { path: CHECKER },
      { path: '^(libs|apps/mastro)/', pathNot: '^libs/(audit|campaign|ledger|ruleset)/|^apps/mastro/src/games\\.ts$' },
    ),
    rule('the-checker-stays-in-its-worker', { pathNot: '^apps/web/src/audit/checker/main\\.ts$' }, { path: CHECKER }),
    rule(
      'the-web-app-imports-only-types-from-the-api',
      { path: '^apps/web/' },
      { path: '^libs/api/', dependencyTypesNot: ['type-only'] },
    ),
    rule(
      'the-server-ships-no-dev-package',
      { path: '^(libs|apps/mastro)/' },
      { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'] },
    ),
  ],
  options: {
    exclude: { path: '\\.spec\\.ts$' },
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
