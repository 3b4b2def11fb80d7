import { type ComponentProps, type ReactNode, useLayoutEffect, useRef } from 'react';

const GAP = 6;

/** A card above everything else, even a dialog: under `anchor`, or over it where there is no room. */
export function Floating({ anchor, ...card }: { anchor: () => DOMRect } & ComponentProps<'div'>): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current!;
    const place = (): void => {
      const [{ left, top, bottom }, { offsetWidth, offsetHeight }] = [anchor(), element];
      const room = (visualViewport?.offsetTop ?? 0) + (visualViewport?.height ?? innerHeight);
      const fitsBelow = bottom + GAP + offsetHeight < room;
      element.style.left = `${Math.max(GAP, Math.min(left, innerWidth - offsetWidth - GAP))}px`;
      element.style.top = `${fitsBelow ? bottom + GAP : Math.max(GAP, top - GAP - offsetHeight)}px`;
    };
    if (!element.matches(':popover-open')) element.showPopover();
    place();
    addEventListener('scroll', place, true);
    return () => removeEventListener('scroll', place, true);
  });
  // A press must leave the focus and the selection where they are.
  return <div {...card} ref={box} popover="manual" onMouseDown={(event) => event.preventDefault()} />;
}
