import { type ReactNode, useState } from 'react';
import { Outlet } from 'react-router';
import { ApiError, useMe, useMeQuery } from '../api/index.js';
import { token, tokenIn } from '../api/token.js';
import { useMessages } from '../i18n/index.js';
import { useStored } from '../stored.js';
import { Button, Loaded, Notice, Page, TextField } from '../ui/index.js';
import { Frame } from './frame.js';
import { msg } from './locales/index.js';
import { signIn } from './sign-in.js';

function SignIn({ isRefused }: { isRefused?: boolean }): ReactNode {
  const t = useMessages(msg);
  const [link, setLink] = useState('');
  return (
    <Frame>
      <Page
        title={t('Sign in')}
        lead={t(
          'Open the link that Libro Mastro printed when it started. If you are a player, ask your GM for your link or QR code.',
        )}
        width="narrow"
      >
        {isRefused && (
          <Notice tone="accent" role="alert">
            {t('That link does not work, or no longer does. Ask for a new one.')}
          </Notice>
        )}
        <form className="card stack" action={() => void signIn(tokenIn(link.trim()) ?? link.trim())}>
          <TextField
            label={t('Or paste the link here')}
            required
            autoComplete="off"
            onChange={({ target }) => setLink(target.value)}
          />
          <div className="row end">
            <Button type="submit" variant="primary">
              {t('Sign in')}
            </Button>
          </div>
        </form>
      </Page>
    </Frame>
  );
}

function SignedIn(): ReactNode {
  const me = useMeQuery();
  if (me.error instanceof ApiError && me.error.problem.status === 401) return <SignIn isRefused />;
  return <Loaded query={me}>{() => <Outlet />}</Loaded>;
}

/** Shows no page until the server knows the token. */
export function SignInGate(): ReactNode {
  const current = useStored(token);
  return current ? <SignedIn key={current} /> : <SignIn />;
}

/** The frame of the pages that belong to no campaign. */
export function HomeFrame(): ReactNode {
  return (
    <Frame me={useMe()}>
      <Outlet />
    </Frame>
  );
}
