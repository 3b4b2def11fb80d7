import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { Projector } from '#projections';
import { Feeds } from '../feed/feeds.js';
import { log } from '../log.js';

const COMMANDS_ROUTE = '/v1/campaigns/:campaign/commands';
const OUTCOMES = ['accepted', 'refused', 'failed'] as const;

/** Figures for Prometheus. No label names a campaign, a member or a command. */
@Injectable()
export class Metrics {
  readonly registry = new Registry();

  private readonly commands = new Counter({
    name: 'mastro_commands_total',
    help: 'Commands sent over HTTP, by outcome.',
    labelNames: ['outcome'],
    registers: [this.registry],
  });

  private readonly latency = new Histogram({
    name: 'mastro_command_duration_seconds',
    help: 'From a command’s arrival to its answer.',
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers: [this.registry],
  });

  constructor(projector: Projector, feeds: Feeds) {
    for (const outcome of OUTCOMES) this.commands.inc({ outcome }, 0);
    this.gauge('mastro_projection_lag_entries', 'Entries that the read models have yet to take in.', () =>
      projector.lag(),
    );
    this.gauge('mastro_open_feeds', 'Live feeds that are open.', () => feeds.count);
    this.gauge('process_resident_memory_bytes', 'Resident memory.', () => process.memoryUsage.rss());
  }

  answered(
    { method, routeOptions: { url: route } }: FastifyRequest,
    { statusCode: status, elapsedTime }: FastifyReply,
  ): void {
    log.info({ method, route, status, ms: Math.round(elapsedTime) }, 'Answered.');
    if (route !== COMMANDS_ROUTE) return;
    this.commands.inc({ outcome: OUTCOMES[status < 400 ? 0 : status < 500 ? 1 : 2] });
    this.latency.observe(elapsedTime / 1000);
  }

  private gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.registry], collect: () => gauge.set(read()) });
  }
}
