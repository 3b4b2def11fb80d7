import { bodyOf, type CallOptions, serve, type Server } from '#testing/server';

/** A server that dies if its heap passes this, and so fails every test after it. */
const HEAP_MB = 200;

export type Target = ReturnType<typeof withCappedServer>;

export function withCappedServer(databaseUrl?: () => string) {
  const target = {
    server: undefined as unknown as Server,
    /** Any answer will do but a failure of the server's own, and a refusal must say why. */
    async survives(method: string, path: string, options: CallOptions = {}) {
      const answer = await target.server.call(method, path, options);
      const isSound = answer.status < 400 || (answer.status < 500 && typeof answer.body?.detail === 'string');
      if (isSound) return answer;
      const sent = Buffer.isBuffer(options.body) ? String(options.body) : JSON.stringify(options.body);
      const logged = target.server.output.stderr.slice(-1500);
      throw new Error(
        `${method} ${path} got ${answer.status} ${answer.text}\n${logged}\nSent: ${sent?.slice(0, 2000)}`,
      );
    },
  };
  beforeAll(async () => {
    target.server = await serve({
      nodeArgs: [`--max-old-space-size=${HEAP_MB}`],
      env: { MASTRO_LOG_LEVEL: 'debug', MASTRO_DATABASE_URL: databaseUrl?.() },
    });
  });
  afterEach(async () => void bodyOf(await target.server.call('GET', '/health'), 200));
  return target;
}
