import { Module } from '@nestjs/common';
import { MemberStore } from '#store-sql';
import { sqlStore, StorageModule } from '../storage/storage.module.js';
import { Membership } from './membership.js';
import { Throttle } from './throttle.js';
import { UnderWay } from './under-way.js';

/** Who the members are, what they may do, and how fast. */
@Module({
  imports: [StorageModule],
  providers: [UnderWay, sqlStore(MemberStore), Membership, Throttle],
  exports: [UnderWay, MemberStore, Membership, Throttle],
})
export class AccessModule {}
