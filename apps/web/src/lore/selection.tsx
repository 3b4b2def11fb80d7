import './lore.css';
import { BookPlus } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useMessages } from '../i18n/index.js';
import { onDemand } from '../shell/on-demand.js';
import { Button } from '../ui/index.js';
import { Floating } from './floating.js';
import { msg } from './locales/index.js';

const NewLore = onDemand(async () => (await import('./lore-forms.js')).NewLore, null);

const LONGEST_NAME = 60;

interface Selected {
  name: string;
  isSecret: boolean;
  range: Range;
}

function selectedInNote(): Selected | undefined {
  const selection = getSelection();
  if (!selection?.rangeCount) return undefined;
  const [range, text] = [selection.getRangeAt(0), selection.toString().trim()];
  const node = range.commonAncestorContainer;
  const note = (node instanceof Element ? node : node.parentElement)?.closest('.note-text');
  const name = text.replace(/^[\s"“«(]+|[\s"”»),.;:!?]+$/gu, '');
  if (!note || note.closest('[role=dialog]') || !name || name.length > LONGEST_NAME || name.includes('\n'))
    return undefined;
  return { name, isSecret: note.closest('.unseen') !== null, range };
}

/** Offers a GM a page for the words that they select in any note. */
export function SelectionOffer(): ReactNode {
  const t = useMessages(msg);
  const [selected, setSelected] = useState<Selected>();
  const [chosen, setChosen] = useState<Selected>();
  useEffect(() => {
    const update = (): void => setSelected(selectedInNote());
    document.addEventListener('selectionchange', update);
    return () => document.removeEventListener('selectionchange', update);
  }, []);
  if (chosen) {
    return <NewLore name={chosen.name} isSecret={chosen.isSecret} onClose={() => setChosen(undefined)} />;
  }
  return (
    selected && (
      <Floating className="floating bare" anchor={() => selected.range.getBoundingClientRect()}>
        <Button
          variant="primary"
          icon={BookPlus}
          onClick={() => {
            setChosen(selected);
            getSelection()?.removeAllRanges();
          }}
        >
          {t('Remember “{name}”', { name: selected.name })}
        </Button>
      </Floating>
    )
  );
}
