export { type Locale, LOCALE_DETAILS, LOCALES, translate } from '#i18n';
export * from './formats.js';
export * from './language.js';
export * from './messages.js';
