/** PostgreSQL keeps no NUL in text, and neither database keeps half a surrogate pair. */
export function storable(text: string): string {
  return text.replace(/[\0\p{Cs}]/gu, '\uFFFD');
}
