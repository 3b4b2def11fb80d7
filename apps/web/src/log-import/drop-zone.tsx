import { FileUp, FolderOpen } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useRef, useState } from 'react';
import { useMessages } from '../i18n/index.js';
import { Button, classes, Notice } from '../ui/index.js';
import { msg } from './locales/index.js';
import { droppedIn, type Picked, pickedIn } from './picked.js';

/** React's types lack this attribute. */
const TAKES_A_FOLDER = { webkitdirectory: '' };

export function DropZone({ onPicked }: { onPicked: (files: Picked[]) => void }): ReactNode {
  const t = useMessages(msg);
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);
  const [isEmpty, setEmpty] = useState(false);
  const take = (picked: Picked[]): void => {
    setEmpty(picked.length === 0);
    if (picked.length > 0) onPicked(picked);
  };
  const onChange = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    take(pickedIn(target.files));
    target.value = '';
  };
  return (
    <>
      <div
        className={classes('drop-zone stack', isOver && 'over')}
        onDragOver={(event) => {
          event.preventDefault();
          setOver(true);
        }}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setOver(false);
          droppedIn(event.dataTransfer).then(take, () => take([]));
        }}
      >
        <strong>{t('Drop a file or a folder here')}</strong>
        <div className="row">
          <Button icon={FileUp} onClick={() => files.current?.click()}>
            {t('Choose files')}
          </Button>
          <Button icon={FolderOpen} onClick={() => folder.current?.click()}>
            {t('Choose a folder')}
          </Button>
        </div>
        <input ref={files} type="file" multiple hidden aria-label={t('Choose files')} onChange={onChange} />
        <input
          ref={folder}
          type="file"
          hidden
          aria-label={t('Choose a folder')}
          onChange={onChange}
          {...TAKES_A_FOLDER}
        />
      </div>
      {isEmpty && (
        <Notice tone="accent" role="alert">
          {t('There is no Foundry world or Roll20 page in that.')}
        </Notice>
      )}
    </>
  );
}
