import { X } from 'lucide-react';
import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { createPortal } from 'react-dom';
import { useMessages } from '../i18n/index.js';
import { Button } from './button.js';
import { msg } from './locales/index.js';

// These must show offline, so they cannot be fetched on demand, and a library's would not fit in the first screen.

interface Toast {
  id: number;
  text: string;
  tone: 'good' | 'accent';
  milliseconds: number;
}

const MOST_SHOWN = 2;

let toasts: Toast[] = [];
let lastId = 0;
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function show(next: Toast[]): void {
  toasts = next;
  for (const listener of listeners) listener();
}

const add = (added: Omit<Toast, 'id'>): void => show([{ ...added, id: ++lastId }, ...toasts]);
const close = (closed: number): void => show(toasts.filter(({ id }) => id !== closed));

export function toast(text: string): void {
  add({ text, tone: 'good', milliseconds: 5000 });
}

export function toastError(error: Error): void {
  add({ text: error.message, tone: 'accent', milliseconds: 10_000 });
}

function ToastItem({ id, text, tone, milliseconds, isShown }: Toast & { isShown: boolean }): ReactNode {
  const t = useMessages(msg);
  const [isHeld, hold] = useState(false);
  useEffect(() => {
    if (isHeld) return;
    const timer = setTimeout(() => close(id), milliseconds);
    return () => clearTimeout(timer);
  }, [id, milliseconds, isHeld]);
  return (
    isShown && (
      <div
        className={`toast notice row spread ${tone}`}
        onPointerEnter={() => hold(true)}
        onPointerLeave={() => hold(false)}
        onFocus={() => hold(true)}
        onBlur={() => hold(false)}
      >
        <p>{text}</p>
        <Button variant="quiet" small icon={X} label={t('Close')} onClick={() => close(id)} />
      </div>
    )
  );
}

export function Toasts(): ReactNode {
  const [t, all] = [useMessages(msg), useSyncExternalStore(subscribe, () => toasts)];
  return createPortal(
    <div className="toasts stack tight" role="region" aria-live="polite" aria-label={t('Messages')}>
      {all.map((each, index) => (
        <ToastItem key={each.id} {...each} isShown={index < MOST_SHOWN} />
      ))}
    </div>,
    document.body,
  );
}
