import '@fontsource-variable/source-sans-3/wght.css';
import '@fontsource/source-serif-4/400.css';
import '@fontsource/source-serif-4/400-italic.css';
import '@fontsource/source-serif-4/600.css';
import '@fontsource/source-serif-4/600-italic.css';
import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import './ui/surfaces.css';
import { CSPProvider } from '@base-ui/react/csp-provider';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { queryClient } from './api/queries.js';
import { Pages } from './shell/routes.js';
import { signInByLink } from './shell/sign-in.js';
import { toastError, Toasts } from './ui/toasts.js';

function render(): void {
  createRoot(document.getElementById('app')!).render(
    <StrictMode>
      <CSPProvider disableStyleElements>
        <QueryClientProvider client={queryClient}>
          {/* Not the data router, which is 19 KB more on the first screen. */}
          <BrowserRouter>
            <Pages />
          </BrowserRouter>
          <Toasts />
        </QueryClientProvider>
      </CSPProvider>
    </StrictMode>,
  );
}

function complain(complaint: string | undefined): void {
  if (complaint) toastError(new Error(complaint));
}

addEventListener('hashchange', () => void signInByLink().then(complain));
void signInByLink().then((complaint) => {
  render();
  complain(complaint);
});
