// Never run. `npm run check:types` fails if one of these mistakes compiles.
import type { Me } from '#api';
import { Route } from '../../apps/mastro/src/http/route.js';
import { request } from '../../apps/web/src/api/client.js';
import { useAll } from '../../apps/web/src/api/queries.js';

declare const me: Me;

export class Controller {
  @Route('GET /v1/me')
  right() {
    return Promise.resolve(me);
  }

  // @ts-expect-error There is no such route.
  @Route('GET /v1/you')
  unknownRoute() {
    return me;
  }

  // @ts-expect-error A field has the wrong type.
  @Route('GET /v1/me')
  wrongAnswer() {
    return Promise.resolve({ ...me, owner: 'yes' });
  }

  // @ts-expect-error The route has no answer.
  @Route('DELETE /v1/campaigns/{campaign}')
  unwantedAnswer() {
    return me;
  }
}

const params = { campaign: 'bora' };
const page = await request('GET /v1/campaigns/{campaign}/timeline', { params, query: { order: 'desc' } });
void page.items[0]?.seq;

// @ts-expect-error The answer has no such field.
void page.total;
// @ts-expect-error There is no such route.
await request('GET /v1/campaigns/{campaign}/weather', { params });
// @ts-expect-error The path needs its parameters.
await request('GET /v1/campaigns/{campaign}/scene');
// @ts-expect-error `seq` is a number.
await request('GET /v1/campaigns/{campaign}/entries/{seq}', { params: { ...params, seq: 'two' } });
// @ts-expect-error The query has no such parameter.
await request('GET /v1/campaigns/{campaign}/timeline', { params, query: { limit: 1, sort: 'desc' } });
// @ts-expect-error The body lacks a role.
await request('POST /v1/campaigns/{campaign}/members', { params, body: { name: 'Ada' } });
// @ts-expect-error The route is not paged.
useAll('GET /v1/campaigns/{campaign}/scene', { params });
