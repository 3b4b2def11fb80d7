import { useMutation, type UseMutationOptions, type UseMutationResult } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { language, translate } from '../i18n/index.js';
import { ApiError } from './client.js';
import { msg } from './locales/index.js';
import { useRetryOnReconnection } from './reconnect.js';

/** The same request again within this time is a double tap. */
const DOUBLE_TAP_MS = 600;

/** `crypto.randomUUID` does not exist on plain HTTP. */
export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

const ENTERED_AFTER_ALL = msg(
  'What you sent before the connection dropped was saved after all. Send this too only if it is something new.',
);

/** The idempotency key of one open form. It lasts until something is saved under it, however long that takes. */
export class FormKey {
  private key = randomKey();
  private last?: { request: string; answer: Promise<unknown>; until: number };

  send<T>(request: unknown, call: (key: string) => Promise<T>): Promise<T> {
    const [text, started] = [JSON.stringify([request]), Date.now()];
    if (this.last?.request === text && started <= this.last.until) return this.last.answer as Promise<T>;
    const answer = call(this.key).then(
      (result) => {
        this.renew();
        this.last = { request: text, answer, until: started + DOUBLE_TAP_MS };
        return result;
      },
      (error: unknown) => {
        this.last = undefined;
        if (!(error instanceof ApiError) || error.problem.code !== 'key-reused') throw error;
        this.renew();
        throw new ApiError({ ...error.problem, detail: translate(ENTERED_AFTER_ALL, language.get()) });
      },
    );
    this.last = { request: text, answer, until: Infinity };
    return answer;
  }

  /** What is sent next is something new, whatever became of the last request. */
  renew(): void {
    this.key = randomKey();
  }
}

export function useFormKey(): FormKey {
  return useState(() => new FormKey())[0];
}

/** A mutation under its form's key. When no answer comes, it is sent again once the server is back. */
export function useKeyedMutation<T, Input = void>(
  call: (input: Input, key: string) => Promise<T>,
  options?: Pick<UseMutationOptions<T, ApiError, Input>, 'onSuccess'>,
): UseMutationResult<T, ApiError, Input> {
  const formKey = useFormKey();
  const mutation = useMutation<T, ApiError, Input>({
    ...options,
    mutationFn: (input) => formKey.send(input, (key) => call(input, key)),
  });
  const repeat = useRef<() => void>(undefined);
  useRetryOnReconnection(mutation.error?.isTransient, () => repeat.current?.());
  return {
    ...mutation,
    mutate(...given) {
      repeat.current = () => mutation.mutate(...given);
      repeat.current();
    },
  };
}
