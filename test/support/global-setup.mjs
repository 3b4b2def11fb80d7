// One PostgreSQL and one Chromium for the whole run. Test files ask for them over HTTP, from their own processes, so
// a run that needs neither starts neither.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { CHROMIUM, FLAGS } from './chromium.mjs';
import { PostgresServer } from './postgres-server.mjs';

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

const SERVICES = {
  async postgres() {
    const placeholder = createServer();
    const server = new PostgresServer(await listening(placeholder));
    await once(placeholder.close(), 'close');
    await server.start();
    return { address: String(server.port), stop: () => server.destroy() };
  },
  async browser() {
    const { chromium } = await import('playwright-core');
    const server = await chromium.launchServer({ executablePath: CHROMIUM, args: FLAGS, host: '127.0.0.1' });
    return { address: server.wsEndpoint(), stop: () => server.close() };
  },
};

export default async function setUp() {
  const started = {};
  const server = createServer(async (request, response) => {
    const name = request.url.slice(1);
    response.setHeader('connection', 'close');
    try {
      response.end((await (started[name] ??= SERVICES[name]())).address);
    } catch (error) {
      response.writeHead(500).end(String(error));
    }
  });
  process.env.MASTRO_TEST_SERVICES = `http://127.0.0.1:${await listening(server)}`;
  globalThis.stopServices = async () => {
    server.close();
    for (const { value } of await Promise.allSettled(Object.values(started))) await value?.stop();
  };
}
