import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useFormats, useMessages } from '../i18n/index.js';
import { Button, SelectField } from '../ui/index.js';
import { msg } from './locales/index.js';

const STEP_MS = 2400;
const SPEEDS = [0.5, 1, 2, 4, 8];

interface PlaybackControlsProps {
  first: number;
  last: number;
  at: number;
  /** Whether the current entry has loaded. Playback waits for it. */
  isShown: boolean;
  onMove: (seq: number) => void;
}

/** Whether the focused control, or a dialog, has its own use for a key. */
function isTaken({ target, key, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const own = key === ' ' ? 'button, select, [type=checkbox], [role=dialog]' : 'select, [type=range], [role=dialog]';
  return altKey || ctrlKey || metaKey || (target as Element).closest(own) !== null;
}

export function PlaybackControls({ first, last, at, isShown, onMove }: PlaybackControlsProps): ReactNode {
  const [t, { number }] = [useMessages(msg), useFormats()];
  const [isOn, setOn] = useState(false);
  const [speed, setSpeed] = useState(1);
  const isPlaying = isOn && at < last;
  const jump = (seq: number): void => {
    setOn(false);
    onMove(Math.min(last, Math.max(first, seq)));
  };
  const toggle = (): void => {
    if (at === last) onMove(first);
    setOn(!isPlaying);
  };

  const onTick = useEffectEvent(() => (at + 1 === last ? jump(last) : onMove(at + 1)));
  useEffect(() => {
    if (!isPlaying || !isShown) return;
    const timer = setTimeout(onTick, STEP_MS / speed);
    return () => clearTimeout(timer);
  }, [isPlaying, isShown, speed, at]);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: first, End: last }[event.key];
    if ((to === undefined && event.key !== ' ') || isTaken(event)) return;
    event.preventDefault();
    if (to === undefined) toggle();
    else jump(to);
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  const position = t('{step} of {steps}', { step: at - first + 1, steps: last - first + 1 });
  return (
    <>
      <div className="row">
        <Button variant="quiet" icon={ChevronFirst} label={t('To the start')} onClick={() => jump(first)} />
        <Button icon={ChevronLeft} label={t('One entry back')} onClick={() => jump(at - 1)} />
        <Button
          variant="primary"
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? t('Pause') : t('Play')}
          onClick={toggle}
        />
        <Button icon={ChevronRight} label={t('One entry on')} onClick={() => jump(at + 1)} />
        <Button variant="quiet" icon={ChevronLast} label={t('To the end')} onClick={() => jump(last)} />
      </div>
      <div className="scrubber">
        <input
          type="range"
          aria-label={t('Moment')}
          aria-valuetext={position}
          min={first}
          max={last}
          value={at}
          onChange={({ target }) => jump(target.valueAsNumber)}
        />
        <span className="soft small">{position}</span>
      </div>
      <SelectField label={t('Speed')} value={speed} onChange={({ target }) => setSpeed(Number(target.value))}>
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {number(each)}×
          </option>
        ))}
      </SelectField>
    </>
  );
}
