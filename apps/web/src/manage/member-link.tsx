import { QRCodeSVG } from 'qrcode.react';
import { type ReactNode, useState } from 'react';
import type { IssuedToken } from '#api';
import { useMe } from '../api/index.js';
import { signInLink } from '../api/token.js';
import { useWords } from '../i18n/index.js';
import { CopyField, Dialog, Notice, SelectField } from '../ui/index.js';
import { memberWords } from './words.js';

const LOOPBACK = /^(localhost|127\.|\[::1\])/;

export function MemberLink({ member, onClose }: { member: IssuedToken; onClose: () => void }): ReactNode {
  const [t, { lanUrls }] = [useWords(memberWords), useMe()];
  const origins = LOOPBACK.test(location.hostname) ? lanUrls : [location.origin];
  const [origin, setOrigin] = useState(origins[0] ?? location.origin);
  const link = signInLink(origin, member.token);
  return (
    <Dialog title={t.linkOf(member.name)} onClose={onClose}>
      {origins.length === 0 && <Notice tone="gold">{t.localOnly}</Notice>}
      <QRCodeSVG className="qr" value={link} size={232} marginSize={3} title={t.qr} />
      {origins.length > 1 && (
        <SelectField label={t.address} value={origin} onChange={({ target }) => setOrigin(target.value)}>
          {origins.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </SelectField>
      )}
      <CopyField label={t.link} help={t.linkHelp} text={link} />
    </Dialog>
  );
}
