import type { InputOf, RouteName } from '#api';

export type GetRoute = Extract<RouteName, `GET ${string}`>;

/** The input of a call, as an argument that may be left out when the route needs none. */
export type InputArgument<R extends RouteName, Options = unknown> =
  object extends InputOf<R> ? [input?: InputOf<R> & Options] : [input: InputOf<R> & Options];

export interface UrlParts {
  params?: Record<string, unknown>;
  query?: object;
}

/** `path?a=1`, without the values that are missing or empty. */
export function withQuery(path: string, values: object): string {
  const given = Object.entries(values).filter(([, value]) => value != null && value !== '');
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return query ? `${path}?${query}` : path;
}

export const methodOf = (route: RouteName): string => route.slice(0, route.indexOf(' '));

export function urlOf(route: RouteName, { params = {}, query = {} }: UrlParts = {}): string {
  const template = route.slice(route.indexOf('/'));
  const path = template.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(String(params[name])));
  return withQuery(path, query);
}
