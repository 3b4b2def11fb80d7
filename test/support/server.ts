import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Drives the built product from outside, as a user does. Whatever a test file starts is stopped when it ends.

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = join(ROOT, 'bin', 'mastro.js');
export const OWNER_TOKEN = 'the-owner-token-of-the-tests';

/** What `stop` gives when all went well. Windows has no signal that asks politely, so there a server is just killed. */
export const CLEAN_STOP = process.platform === 'win32' ? { status: null, stderr: '' } : { status: 0, stderr: '' };

type Env = Record<string, string | undefined>;

const scratch = mkdtempSync(join(tmpdir(), 'mastro-test-'));
const children = new Set<ChildProcess>();

afterAll(async () => {
  await Promise.all([...children].map((child) => child.kill('SIGKILL') && once(child, 'exit')));
  rmSync(scratch, { recursive: true, force: true });
});

export const folder = () => mkdtempSync(join(scratch, 'd-'));

export function file(name: string, content: string | Uint8Array) {
  const path = join(folder(), name);
  writeFileSync(path, content);
  return path;
}

/** Starts `mastro`. `output` grows as it prints, and `done` gives its exit status with all that it printed. */
export function start(
  args: string[],
  { env, nodeArgs = [], cwd }: { env?: Env; nodeArgs?: string[]; cwd?: string } = {},
) {
  const clean = { MASTRO_DATABASE_URL: undefined, MASTRO_KURRENTDB_URL: undefined, MASTRO_OWNER_TOKEN: OWNER_TOKEN };
  const child = spawn(process.execPath, [...nodeArgs, BIN, ...args], {
    cwd,
    env: { ...process.env, ...clean, ...env },
  });
  children.add(child);
  child.on('exit', () => children.delete(child));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (chunk) => (output[name] += chunk));
  const done = once(child, 'close').then(([status]) => ({ status: status as number | null, ...output }));
  return { child, output, done };
}

export const mastro = (...args: string[]) => start(args).done;

export interface CallOptions {
  body?: unknown;
  token?: string | null;
  headers?: Record<string, string>;
}

export type Server = Awaited<ReturnType<typeof serve>>;

export async function serve({
  data = folder(),
  port = 0,
  demo = false,
  args = [] as string[],
  env = {} as Env,
  nodeArgs = [] as string[],
} = {}) {
  const { child, output, done } = start([demo ? 'demo' : 'serve', '--port', String(port), '--data', data, ...args], {
    env,
    nodeArgs,
  });
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const link = /(http:\/\/\S+?)\/#token=/.exec(output.stdout);
      if (link) resolve(link[1]);
    });
    done.then(({ stderr }) => reject(new Error(`The server stopped: ${stderr}`)));
  });
  return {
    data,
    url,
    child,
    output,
    port: Number(new URL(url).port),
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return done;
    },
    async call(method: string, path: string, { body, token = OWNER_TOKEN, headers }: CallOptions = {}) {
      const isRaw = body === undefined || typeof body === 'string' || ArrayBuffer.isView(body);
      const response = await fetch(url + path, {
        method,
        body: (isRaw ? body : JSON.stringify(body)) as string,
        headers: {
          ...(token && { authorization: `Bearer ${token}` }),
          ...(!isRaw && { 'content-type': 'application/json' }),
          ...headers,
        },
      });
      const text = await response.text();
      const isJson = /^application\/(problem\+)?json(;|$)/.test(response.headers.get('content-type') ?? '');
      return {
        status: response.status,
        headers: response.headers,
        text,
        body: (isJson ? JSON.parse(text) : undefined) as any,
      };
    },
  };
}

/** The body of an answer that must have this status. */
export function bodyOf(response: { status: number; text: string; body: any }, status: number) {
  if (response.status !== status)
    throw new Error(`Status ${response.status}, not ${status}: ${response.text.slice(0, 500)}`);
  return response.body;
}

type Command = [
  type: string,
  data?: object,
  dice?: object,
  envelope?: { headers?: Record<string, string> } & Record<string, unknown>,
];

/** One campaign over HTTP, as the holder of a token sees it. */
export class Campaign {
  constructor(
    readonly server: Server,
    readonly id: string,
    readonly token = OWNER_TOKEN,
    readonly memberId?: string,
  ) {}

  on(server: Server) {
    return new Campaign(server, this.id, this.token, this.memberId);
  }

  call(method: string, path: string, options?: CallOptions) {
    return this.server.call(method, `/v1/campaigns/${this.id}${path}`, { token: this.token, ...options });
  }

  async get(path = '') {
    return bodyOf(await this.call('GET', path), 200);
  }

  send(...[type, data, dice, { headers, ...envelope } = {}]: Command) {
    return this.call('POST', '/commands', { body: { type, data, dice, ...envelope }, headers });
  }

  async do(...command: Command) {
    return bodyOf(await this.send(...command), 201);
  }

  async member(role: string, characters?: string[], name = `A ${role}`) {
    const { id, token } = bodyOf(await this.call('POST', '/members', { body: { name, role, characters } }), 201);
    return new Campaign(this.server, this.id, token, id);
  }

  /** Every item of a paged route. */
  async all(path: string) {
    const items = [];
    for (let next = `/v1/campaigns/${this.id}${path}`; next;) {
      const page = bodyOf(await this.server.call('GET', next, { token: this.token }), 200);
      items.push(...page.items);
      next = page.next;
    }
    return items;
  }

  /** Opens the live feed. `next()` gives its next message, or nothing once the server has closed it. */
  async feed(after?: number) {
    const headers = {
      authorization: `Bearer ${this.token}`,
      ...(after !== undefined && { 'last-event-id': String(after) }),
    };
    const response = await fetch(`${this.server.url}/v1/campaigns/${this.id}/feed`, { headers });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let text = '';
    const next = async (): Promise<{ id?: number; event?: string; data: any } | undefined> => {
      while (!text.includes('\n\n')) {
        const { value, done } = await reader.read();
        if (done) return undefined;
        text += value;
      }
      const block = text.slice(0, text.indexOf('\n\n'));
      text = text.slice(block.length + 2);
      const { id, event, data } = Object.fromEntries(block.split('\n').map((line) => line.split(/: (.*)/s)));
      return data === undefined ? next() : { id: id && Number(id), event, data: JSON.parse(data) };
    };
    return { next, close: () => reader.cancel() };
  }
}

let serial = 0;

export async function campaignOn(
  server: Server,
  { ruleset = 'dispari', cast = [] as object[], ...more }: Record<string, any> = {},
) {
  const id = `c${++serial}`;
  const created = bodyOf(
    await server.call('POST', '/v1/campaigns', { body: { id, name: `Campaign ${id}`, ruleset, ...more } }),
    201,
  );
  const campaign = new Campaign(server, created.id);
  for (const character of cast) await campaign.do('CreateCharacter', character);
  return campaign;
}
