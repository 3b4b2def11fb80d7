import { msg } from './locales/index.js';
import './manage.css';
import { Pencil, QrCode, UserMinus, UserPlus } from 'lucide-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import type { IssuedToken, MemberView } from '#api';
import { useCampaign, useGet, useSheets } from '../api/index.js';
import { useFormats, useMessages } from '../i18n/index.js';
import { Badge, Button, Empty, Loaded, Panel } from '../ui/index.js';
import { EditMember, type MemberFormProps, RemoveMember, RenewMember } from './member-forms.js';
import { MemberLink } from './member-link.js';
import { ROLE_NAMES } from '../ui/role-names.js';

interface Task {
  Form: ComponentType<MemberFormProps>;
  member?: MemberView;
}

function Member({ member, onTask }: { member: MemberView; onTask: (task: Task) => void }): ReactNode {
  const [t, { list }] = [useMessages(msg), useFormats()];
  const played = useSheets().data?.items.filter(({ id }) => member.characters.includes(id));
  const { name } = member;
  return (
    <div className="member row spread">
      <div>
        <div className="row">
          <h3>{name}</h3>
          <Badge tone={member.role === 'gm' ? 'accent' : 'neutral'}>{t(ROLE_NAMES[member.role])}</Badge>
          {!member.hasToken && <Badge tone="gold">{t('No link yet')}</Badge>}
        </div>
        {!!played?.length && (
          <p className="soft">
            {t('Plays')} {list(played.map((sheet) => sheet.name))}
          </p>
        )}
      </div>
      <div className="row">
        <Button
          icon={QrCode}
          label={t('New link for {name}', { name })}
          onClick={() => onTask({ Form: RenewMember, member })}
        >
          {t('New link')}
        </Button>
        <Button
          variant="quiet"
          icon={Pencil}
          label={t('Change {name}', { name })}
          onClick={() => onTask({ Form: EditMember, member })}
        />
        <Button
          variant="quiet"
          icon={UserMinus}
          label={t('Remove {name}', { name })}
          onClick={() => onTask({ Form: RemoveMember, member })}
        />
      </div>
    </div>
  );
}

export function Members(): ReactNode {
  const t = useMessages(msg);
  const members = useGet('GET /v1/campaigns/{campaign}/members', { params: useCampaign().params });
  const [task, setTask] = useState<Task>();
  const [issued, setIssued] = useState<IssuedToken>();
  const finish = (token?: IssuedToken): void => {
    setTask(undefined);
    setIssued(token);
  };
  const add = (
    <Button variant="primary" icon={UserPlus} onClick={() => setTask({ Form: EditMember })}>
      {t('Add a member')}
    </Button>
  );
  return (
    <Panel
      title={t('Members')}
      lead={t('Each member signs in with a link of their own. Players see neither secrets nor NPCs’ sheets.')}
      actions={add}
    >
      <Loaded query={members}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty
              title={t('Nobody else is at the table yet')}
              hint={t('Add each player, then let them scan their QR code.')}
            />
          ) : (
            items.map((member) => <Member key={member.id} member={member} onTask={setTask} />)
          )
        }
      </Loaded>
      {task && <task.Form member={task.member} onDone={finish} />}
      {issued && <MemberLink member={issued} onClose={() => finish()} />}
    </Panel>
  );
}
