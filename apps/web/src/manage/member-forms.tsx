import type { UseMutationResult } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { IssuedToken, MemberView, Role } from '#api';
import { ApiError, refresh, request, unlessGone, useCampaign, useKeyedMutation, useSheets } from '../api/index.js';
import { changedFrom, merged } from '../forms/index.js';
import { useMessages } from '../i18n/index.js';
import { Checkbox, Dialog, Form, SelectField, TextField } from '../ui/index.js';
import { ROLE_NAMES } from '../ui/role-names.js';
import { msg } from './locales/index.js';

const ROLE_HELP = {
  gm: msg('Sees every secret and can change anything.'),
  player: msg('Plays their own characters, and can open disputes.'),
  viewer: msg('Reads what the table sees, and changes nothing.'),
};

const ROLES: Role[] = ['player', 'viewer', 'gm'];

export interface MemberFormProps {
  member?: MemberView;
  /** With the new token, if one was made. */
  onDone: (issued?: IssuedToken) => void;
}

/** Sends a change to the members. `change` gives the new token, if it made one. */
function useMemberChange(
  { onDone }: MemberFormProps,
  change: (campaign: string, key: string) => Promise<IssuedToken | undefined>,
): UseMutationResult<void, Error, void> {
  const { params } = useCampaign();
  return useKeyedMutation(async (_: void, key) => {
    const issued = await change(params.campaign, key);
    void refresh('GET /v1/campaigns/{campaign}/members', { params });
    onDone(issued);
  });
}

type Details = Pick<MemberView, 'name' | 'role' | 'characters'>;

const detailsOf = ({ name, role, characters }: MemberView): Details => ({ name, role, characters });

/** Adds a member, or changes one. */
export function EditMember(props: MemberFormProps): ReactNode {
  const t = useMessages(msg);
  const { member, onDone } = props;
  const [before, setBefore] = useState(member && detailsOf(member));
  const [name, setName] = useState(member?.name ?? '');
  const [role, setRole] = useState(member?.role ?? 'player');
  const [chosen, setChosen] = useState(member?.characters ?? []);
  const playable = useSheets().data?.items.filter(
    ({ id, kind, retired }) => kind === 'pc' && (!retired || before?.characters.includes(id)),
  );
  const characters = role === 'player' ? chosen : [];
  const saving = useMemberChange(props, async (campaign, key) => {
    const [body, headers] = [{ name, role, characters }, { 'idempotency-key': key }];
    if (!member || !before)
      return request('POST /v1/campaigns/{campaign}/members', { params: { campaign }, body, headers });
    // The player may have made a character since this dialog opened.
    const { items } = await request('GET /v1/campaigns/{campaign}/members', { params: { campaign } });
    const now = detailsOf(items.find(({ id }) => id === member.id) ?? member);
    const { value, conflicts } = merged(before, body, now);
    if (conflicts.length > 0) {
      const shown = value as Details;
      setBefore(now);
      setName(shown.name);
      setRole(shown.role);
      setChosen(shown.characters);
      const detail = t(
        'Someone else changed this member meanwhile. The form now shows what stands, so make your change again.',
      );
      throw new ApiError({ status: 409, code: 'changed-meanwhile', title: detail, detail });
    }
    const params = { campaign, member: member.id };
    await request('PATCH /v1/campaigns/{campaign}/members/{member}', {
      params,
      body: changedFrom(now, value) as Partial<Details>,
    });
  });
  return (
    <Dialog title={member ? t('Change {name}', { name: member.name }) : t('Add a member')} onClose={() => onDone()}>
      <Form
        submit={member ? t('Save') : t('Add, and show their link')}
        status={saving}
        disabled={!playable}
        onSubmit={saving.mutate}
      >
        <TextField
          label={t('Name')}
          required
          autoFocus
          maxLength={200}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <SelectField
          label={t('Role')}
          help={t(ROLE_HELP[role])}
          value={role}
          onChange={({ target }) => setRole(target.value as Role)}
        >
          {ROLES.map((each) => (
            <option key={each} value={each}>
              {t(ROLE_NAMES[each])}
            </option>
          ))}
        </SelectField>
        {role === 'player' && !!playable?.length && (
          <fieldset className="stack tight">
            <legend>{t('Plays')}</legend>
            {playable.map(({ id, name: label }) => (
              <Checkbox
                key={id}
                label={label}
                checked={chosen.includes(id)}
                onChange={({ target }) =>
                  setChosen(target.checked ? [...chosen, id] : chosen.filter((each) => each !== id))
                }
              />
            ))}
          </fieldset>
        )}
      </Form>
    </Dialog>
  );
}

export function RenewMember(props: MemberFormProps): ReactNode {
  const t = useMessages(msg);
  const renewing = useMemberChange(props, (campaign) =>
    request('POST /v1/campaigns/{campaign}/members/{member}/token', { params: { campaign, member: props.member!.id } }),
  );
  const close = (): void => props.onDone();
  return (
    <Dialog title={t('New link for {name}', { name: props.member!.name })} onClose={close}>
      <Form submit={t('New link')} status={renewing} onCancel={close} onSubmit={renewing.mutate}>
        <p>
          {props.member!.hasToken
            ? t('Their old link stops working at once.')
            : t('It is shown only this once. Whoever has it signs in as this member.')}
        </p>
      </Form>
    </Dialog>
  );
}

export function RemoveMember(props: MemberFormProps): ReactNode {
  const t = useMessages(msg);
  const [erase, setErase] = useState(false);
  const removing = useMemberChange(props, async (campaign) => {
    const params = { campaign, member: props.member!.id };
    await request('DELETE /v1/campaigns/{campaign}/members/{member}', { params, query: { erase } }).catch(unlessGone);
  });
  const close = (): void => props.onDone();
  return (
    <Dialog title={t('Remove {name}', { name: props.member!.name })} onClose={close}>
      <Form submit={t('Remove')} status={removing} onCancel={close} onSubmit={removing.mutate}>
        <p>{t('Their link stops working. Their entries stay.')}</p>
        <Checkbox
          label={t('Also erase their name from past entries')}
          checked={erase}
          onChange={() => setErase(!erase)}
        />
      </Form>
    </Dialog>
  );
}
