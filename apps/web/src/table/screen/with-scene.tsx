import './screen.css';
import type { ReactNode } from 'react';
import type { SceneView, Sheet } from '#api';
import { useScene, useSheets } from '../../api/index.js';
import { Loaded } from '../../ui/index.js';

export interface SceneProps {
  scene: SceneView;
  sheets: Sheet[];
}

/** Shows a screen once the scene and the sheets have been read. */
export function WithScene({ screen: Screen }: { screen: (props: SceneProps) => ReactNode }): ReactNode {
  const [scene, sheets] = [useScene(), useSheets()];
  return (
    <Loaded query={scene}>
      {(read) => <Loaded query={sheets}>{({ items }) => <Screen scene={read} sheets={items} />}</Loaded>}
    </Loaded>
  );
}
