import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';

interface Look {
  variant?: 'primary' | 'quiet' | 'danger';
  small?: boolean;
  icon?: LucideIcon;
  /** The name of a button that shows only its icon. */
  label?: string;
  className?: string;
  children?: ReactNode;
}

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

function withLook<T extends Look>({ variant, small, icon: Icon, label, className, children, ...rest }: T) {
  return {
    'aria-label': label,
    title: label,
    ...rest,
    className: classes('button', variant, small && 'small', children == null && 'icon', className),
    children: (
      <>
        {Icon && <Icon aria-hidden />}
        {children}
      </>
    ),
  };
}

/** With `aria-busy` it shows a spinner. */
export function Button(props: Look & ComponentProps<'button'>): ReactNode {
  return <button type="button" {...withLook(props['aria-busy'] ? { ...props, icon: LoaderCircle } : props)} />;
}

export function ButtonLink(props: Look & LinkProps): ReactNode {
  return <Link {...withLook(props)} />;
}
