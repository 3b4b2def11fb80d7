import type { MigrationInterface, QueryRunner } from 'typeorm';

/** The campaigns to which a PostgreSQL report login is limited. One with no row reads them all. */
export class LoginCampaigns1700000006104 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      `CREATE TABLE login_campaigns (login text NOT NULL, stream text NOT NULL, campaign text NOT NULL,
       PRIMARY KEY (login, stream))`,
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE login_campaigns');
  }
}
