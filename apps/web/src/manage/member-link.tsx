import { QRCodeSVG } from 'qrcode.react';
import { type ReactNode, useState } from 'react';
import type { IssuedToken } from '#api';
import { useMe } from '../api/index.js';
import { signInLink } from '../api/token.js';
import { useMessages } from '../i18n/index.js';
import { CopyField, Dialog, Notice, SelectField } from '../ui/index.js';
import { msg } from './locales/index.js';

const LOOPBACK = /^(localhost|127\.|\[::1\])/;

export function MemberLink({ member, onClose }: { member: IssuedToken; onClose: () => void }): ReactNode {
  const [t, { lanUrls }] = [useMessages(msg), useMe()];
  const origins = LOOPBACK.test(location.hostname) ? lanUrls : [location.origin];
  const [origin, setOrigin] = useState(origins[0] ?? location.origin);
  const link = signInLink(origin, member.token);
  return (
    <Dialog title={t('The link for {name}', { name: member.name })} onClose={onClose}>
      {origins.length === 0 && (
        <Notice tone="gold">
          {t(
            'This link works only on this computer. For phones on your Wi-Fi, start Libro Mastro with the option --lan, then make a new link.',
          )}
        </Notice>
      )}
      <QRCodeSVG className="qr" value={link} size={232} marginSize={3} title={t('QR code of the link')} />
      {origins.length > 1 && (
        <SelectField
          label={t('This computer’s address')}
          value={origin}
          onChange={({ target }) => setOrigin(target.value)}
        >
          {origins.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </SelectField>
      )}
      <CopyField
        label={t('Link')}
        help={t('It is shown only this once. Whoever has it signs in as this member.')}
        text={link}
      />
    </Dialog>
  );
}
