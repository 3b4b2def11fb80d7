import {
  applyDecorators,
  HttpCode,
  RequestMapping,
  RequestMethod,
  SetMetadata,
  type StreamableFile,
} from '@nestjs/common';
import { type AnswerOf, type DefinitionOf, type RouteDefinition, type RouteName, ROUTES, splitRoute } from '#api';

export const ACCESS = Symbol('who may use a route');
export const ONLY_READS = Symbol('whether a route stores nothing');

/** A route that can answer with something other than JSON may return a file, or text if it has no JSON at all. */
type Result<R extends RouteName> =
  DefinitionOf<R> extends { produces: unknown }
    ? AnswerOf<R> | StreamableFile | (DefinitionOf<R> extends { answer: unknown } ? never : string)
    : AnswerOf<R>;

/** Compiles only on a method that returns `T`. */
type Returning<T> = <Handler extends (...args: never[]) => T | Promise<T>>(
  controller: object,
  name: string,
  descriptor: TypedPropertyDescriptor<Handler>,
) => void;

/** Makes a controller's method the handler of a route that `#api` defines. */
export function Route<R extends RouteName>(name: R): Returning<Result<R>> {
  const { access, status = 200, onlyReads = false }: RouteDefinition = ROUTES[name];
  const { method, path } = splitRoute(name);
  return applyDecorators(
    RequestMapping({ method: RequestMethod[method], path: path.replace(/\{(\w+)\}/g, ':$1') }),
    HttpCode(status),
    SetMetadata(ACCESS, access),
    SetMetadata(ONLY_READS, onlyReads),
  );
}
