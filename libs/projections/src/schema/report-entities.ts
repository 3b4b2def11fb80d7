import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { OfEntry, Projected } from './entities.js';

// Figures are doubles: they hold every safe integer, and both drivers give them as numbers.
const figure = (): PropertyDecorator => Column('double precision');
const maybeFigure = (name?: string): PropertyDecorator => Column('double precision', { name, nullable: true });
const maybeText = (): PropertyDecorator => Column('text', { nullable: true });

/** From an event that entry `seq` put at `place`. It is deleted when a correction replaces that event. */
export abstract class StandingRow extends OfEntry {
  @PrimaryColumn('integer') n!: number;
  @Column('integer') place!: number;
}

abstract class AboutCharacter extends StandingRow {
  @Column('text') character!: string;
  /** As the entry gave it. */
  @Column('text') name!: string;
}

@Entity('projected_settings')
export class SettingsRow extends StandingRow {
  @Column('text') settings!: string;
}

@Entity('projected_damage')
export class DamageRow extends AboutCharacter {
  @maybeText() attacker!: string | null;
  @Column('text') track!: string;
  @figure() amount!: number;
}

@Entity('projected_tests')
export class TestRow extends AboutCharacter {
  @Column('text') kind!: 'test' | 'attack';
  @maybeText() target!: string | null;
  @maybeText() skill!: string | null;
  @maybeFigure() result!: number | null;
  @maybeFigure() difficulty!: number | null;
  @maybeText() outcome!: string | null;
}

@Entity('projected_rises')
export class RiseRow extends AboutCharacter {
  @Column('text') skill!: string;
  @figure() level!: number;
}

@Entity('projected_loot')
export class LootRow extends AboutCharacter {
  @Column('text') item!: string;
  @Column('text', { name: 'item_name' }) itemName!: string;
}

@Entity('projected_appraisals')
@Index('projected_appraisals_item', ['projection', 'item', 'place'])
export class AppraisalRow extends StandingRow {
  @Column('text') item!: string;
  @figure() value!: number;
  @figure() bonus!: number;
}

export const STANDING_ROWS = [SettingsRow, DamageRow, TestRow, RiseRow, LootRow, AppraisalRow];

@Entity('projected_rolls')
export class RollRow extends OfEntry {
  @PrimaryColumn('integer') n!: number;
  @maybeText() character!: string | null;
  @Column('text') name!: string;
  @Column('text') kind!: string;
  @Column('integer') count!: number;
  @Column('integer') sides!: number;
  @maybeFigure() total!: number | null;
  @maybeFigure() expected!: number | null;
  @Column('text') source!: string;
}

/** All of one actor's dice from one source, as the table or a GM may count them. */
@Entity('projected_luck')
export class LuckRow extends Projected {
  @PrimaryColumn('text') audience!: 'table' | 'gm';
  @PrimaryColumn('text') actor!: string;
  @PrimaryColumn('text') source!: string;
  /** JSON of a `Handful`. */
  @Column('text') dice!: string;
  @Column('integer') rolls!: number;
  @Column('integer') voided!: number;
  @figure() total!: number;
  @figure() expected!: number;
  @maybeFigure('z_score') zScore!: number | null;
  @Column('double precision', { name: 'p_value' }) pValue!: number;
}

/** A character at a session's end. Sheets that did not change share their figures, which are known by a digest. */
@Entity('projected_sheets')
export class SheetRow extends Projected {
  @PrimaryColumn('integer') session!: number;
  @PrimaryColumn('text') character!: string;
  @Column('text') name!: string;
  @Column('text') kind!: string;
  @Column('text') digest!: string;
}

@Entity('projected_figures')
export class FigureRow extends Projected {
  @PrimaryColumn('text') digest!: string;
  @PrimaryColumn('integer') n!: number;
  @Column('text') field!: string;
  @figure() value!: number;
}
