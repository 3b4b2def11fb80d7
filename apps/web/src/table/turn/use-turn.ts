import { useMemo, useState } from 'react';
import type { Action, SceneView, Sheet, TimelineItem } from '#api';
import { useCampaign } from '../../api/index.js';
import { stored } from '../../stored.js';
import { commandOf, type Draft, withTapOn, withTargetItems } from './draft.js';
import { type Habits, learned, withHabits } from './habits.js';
import { withCurrentValues } from './current-values.js';

/** Who is acting and what they are about to do: the state behind the cards and the panel beside them. */
export interface Turn {
  scene: SceneView;
  sheets: readonly Sheet[];
  /** The game's actions that this reader may take. */
  actions: readonly Action[];
  actor?: Sheet;
  draft?: Draft;
  /** The draft has been sent, and its answer has not come. */
  isSent?: boolean;
  /** The entry that was just made from here. */
  outcome?: TimelineItem;
  /** Goes up whenever the panel shows something new. */
  step: number;
  select: (id: string | undefined) => void;
  begin: (draft: Draft) => void;
  edit: (draft: Draft) => void;
  target: (id: string) => void;
  markSent: (isSent: boolean) => void;
  cancel: () => void;
  finish: (outcome: TimelineItem) => void;
}

interface State {
  actor?: string;
  draft?: Draft;
  isSent?: boolean;
  outcome?: TimelineItem;
  step: number;
}

export function useTurn(scene: SceneView, sheets: readonly Sheet[], firstActor?: string): Turn {
  const { campaign, game, isGm } = useCampaign();
  const [state, setState] = useState<State>({ step: 0 });
  const memory = useMemo(() => stored<string>(`habits.${campaign.id}`, '{}'), [campaign.id]);
  const habits = (): Habits => JSON.parse(memory.get()) as Habits;
  const sheetOf = (id: string | undefined): Sheet | undefined => sheets.find((each) => each.id === id && !each.retired);
  // Whoever was chosen may have retired, or gone to another player.
  const {
    actor = firstActor,
    draft,
    isSent,
    outcome,
    step,
  }: State = state.actor && !sheetOf(state.actor) ? { step: state.step, outcome: state.outcome } : state;
  const show = (next: Omit<State, 'step'>): void => setState((now) => ({ ...next, step: now.step + 1 }));
  const standing = { sheets, settings: campaign.settings, layout: game.layout };
  const edit = (next: Draft): void => setState((now) => ({ ...now, draft: next }));
  return {
    scene,
    sheets,
    actions: game.actions.filter(({ gmOnly, command }) => isGm || (!gmOnly && commandOf(game, command).forPlayers)),
    actor: sheetOf(actor),
    draft,
    isSent,
    outcome,
    step,
    select: (id) => show({ actor: id }),
    begin: (next) =>
      show({
        actor,
        draft: withHabits(
          withCurrentValues(withTargetItems(next, sheets), standing),
          sheetOf(next.actor ?? actor),
          habits(),
          game.layout,
        ),
      }),
    edit: (next) => edit(next.data.character === draft?.data.character ? next : withCurrentValues(next, standing)),
    target: (id) =>
      draft &&
      edit(withHabits(withTargetItems(withTapOn(draft, id), sheets, draft), sheetOf(id), habits(), game.layout, id)),
    markSent: (isNow) => setState((now) => ({ ...now, isSent: isNow })),
    cancel: () => show({ actor }),
    finish(entry) {
      if (draft) memory.set(JSON.stringify(learned(habits(), draft)));
      setState((now) => {
        if (now.step === step) return { actor, outcome: entry, step: step + 1 };
        // The user has moved on while the command was under way, and what they have chosen since must stay.
        return now.draft ? now : { ...now, outcome: entry };
      });
    },
  };
}
