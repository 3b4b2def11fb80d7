// Works out what the catalogues should hold, given the source and the translations so far. It writes nothing.
import { posix } from 'node:path';
import { byEnglish, keyOf, moduleText, poText, readPo } from './catalogue.mjs';
import { allFiles, extract, translatedLocales } from './extract.mjs';
import { englishFaults, isWordless, translationFaults } from './icu.mjs';

function callFaults({ folder, context, english, given }) {
  if (!folder) return ["import { msg } from a catalogue's locales/index.js"];
  if (!english || context === undefined) return ['a message and its context must be plain string literals'];
  return given ? englishFaults(english, given) : ['write the values out in the call, as { name, amount }'];
}

/** Each catalogue's folder, with the messages that the source takes from it and the entries that its files have. */
function readCatalogues(locales, faults) {
  const [files, catalogues] = [allFiles(), new Map()];
  function at(folder) {
    if (!catalogues.has(folder)) {
      const stored = Object.fromEntries(locales.map((locale) => [locale, readPo(`${folder}/${locale}.po`)]));
      catalogues.set(folder, { folder, messages: new Map(), stored });
    }
    return catalogues.get(folder);
  }
  for (const path of files) if (path.endsWith('.po')) at(posix.dirname(path));
  for (const call of extract(files)) {
    const found = callFaults(call);
    faults.push(...found.map((fault) => `${call.place}: ${fault}`));
    if (found.length === 0) at(call.folder).messages.set(keyOf(call), { context: call.context, english: call.english });
  }
  return [...catalogues.values()];
}

const isFuzzy = ({ comments }) => /\bfuzzy\b/.test(comments?.flag ?? '');

/**
 * `supply(folder, key, locale)` may give a translation that is missing. With a fault in `sourceFaults`, `files` lack
 * that message, and writing them would lose its translations.
 */
export function update(supply) {
  const [locales, sourceFaults] = [translatedLocales(), []];
  const catalogues = readCatalogues(locales, sourceFaults);
  const result = { sourceFaults, faults: [], missing: [], unused: [], files: new Map() };

  // When code moves to another catalogue, its translations follow it.
  const leftBehind = new Map();
  for (const { folder, messages, stored } of catalogues) {
    for (const locale of locales) {
      for (const [key, entry] of stored[locale]) {
        if (messages.has(key)) continue;
        result.unused.push({ path: `${folder}/${locale}.po`, key, text: entry.text });
        leftBehind.set(`${locale} ${key}`, entry);
      }
    }
  }

  for (const { folder, messages, stored } of catalogues) {
    const compiled = {};
    for (const locale of locales) {
      const path = `${folder}/${locale}.po`;
      const entries = [...messages.values()].sort(byEnglish).map((message) => {
        const key = keyOf(message);
        const known = stored[locale].get(key) ?? leftBehind.get(`${locale} ${key}`);
        const text = known?.text || supply(folder, key, locale) || (isWordless(message.english) ? message.english : '');
        return { ...message, text, comments: known?.comments };
      });
      // A faulty translation is left out, so that the reader gets English and not an error.
      compiled[locale] = entries.filter((entry) => {
        if (!entry.text) result.missing.push({ path, locale, key: keyOf(entry) });
        const faults = entry.text ? translationFaults(entry.english, entry.text, locale) : [];
        if (isFuzzy(entry)) faults.push('it is marked as fuzzy');
        result.faults.push(...faults.map((fault) => `${path}: "${keyOf(entry)}": ${fault}`));
        return entry.text && faults.length === 0;
      });
      result.files.set(path, poText(locale, entries));
    }
    result.files.set(`${folder}/index.ts`, moduleText(compiled));
  }
  return result;
}
