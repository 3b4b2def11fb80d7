/** Published when a member's token or role changes, or a campaign is deleted, so that open feeds check their access. */
export class AccessChanged {
  constructor(readonly stream: string) {}
}
