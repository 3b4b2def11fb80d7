/** On the EventBus when a token or a role may have stopped holding, or the campaign is gone, so that open feeds check. */
export class AccessChanged {
  constructor(readonly stream: string) {}
}
