import './manage.css';
import { Pencil, QrCode, UserMinus, UserPlus } from 'lucide-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import type { IssuedToken, MemberView } from '#api';
import { useCampaign, useGet, useSheets } from '../api/index.js';
import { useFormats, useWords } from '../i18n/index.js';
import { Badge, Button, commonWords, Empty, Loaded, Panel } from '../ui/index.js';
import { EditMember, type MemberFormProps, RemoveMember, RenewMember } from './member-forms.js';
import { MemberLink } from './member-link.js';
import { memberWords, words } from './words.js';

interface Task {
  Form: ComponentType<MemberFormProps>;
  member?: MemberView;
}

function Member({ member, onTask }: { member: MemberView; onTask: (task: Task) => void }): ReactNode {
  const [t, roles, { list }] = [useWords(memberWords), useWords(commonWords), useFormats()];
  const played = useSheets().data?.items.filter(({ id }) => member.characters.includes(id));
  const { name } = member;
  return (
    <div className="member row spread">
      <div>
        <div className="row">
          <h3>{name}</h3>
          <Badge tone={member.role === 'gm' ? 'accent' : 'neutral'}>{roles[member.role]}</Badge>
          {!member.hasToken && <Badge tone="gold">{t.noLink}</Badge>}
        </div>
        {!!played?.length && (
          <p className="soft">
            {t.plays} {list(played.map((sheet) => sheet.name))}
          </p>
        )}
      </div>
      <div className="row">
        <Button icon={QrCode} label={t.newLinkFor(name)} onClick={() => onTask({ Form: RenewMember, member })}>
          {t.newLink}
        </Button>
        <Button
          variant="quiet"
          icon={Pencil}
          label={t.edit(name)}
          onClick={() => onTask({ Form: EditMember, member })}
        />
        <Button
          variant="quiet"
          icon={UserMinus}
          label={t.removing(name)}
          onClick={() => onTask({ Form: RemoveMember, member })}
        />
      </div>
    </div>
  );
}

export function Members(): ReactNode {
  const [t, { members: title }] = [useWords(memberWords), useWords(words)];
  const members = useGet('GET /v1/campaigns/{campaign}/members', { params: useCampaign().params });
  const [task, setTask] = useState<Task>();
  const [issued, setIssued] = useState<IssuedToken>();
  const finish = (token?: IssuedToken): void => {
    setTask(undefined);
    setIssued(token);
  };
  const add = (
    <Button variant="primary" icon={UserPlus} onClick={() => setTask({ Form: EditMember })}>
      {t.add}
    </Button>
  );
  return (
    <Panel title={title} lead={t.lead} actions={add}>
      <Loaded query={members}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty title={t.none} hint={t.noneHint} />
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
