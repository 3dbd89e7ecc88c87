import type { ReactNode } from 'react';
import { LinkButton } from '../../shell/Button.js';
import { playPath } from '../../shell/catalogue.js';
import { Panel } from '../../shell/panels.js';

/** Points from playing by hand to the course. */
export function CoursePanel(): ReactNode {
  return (
    <Panel title="Learn to program">
      <p className="soft">Ten levels teach the miner to find the way alone: first with blocks, then in JavaScript.</p>
      <div className="row">
        <LinkButton icon="code" href={playPath('maze', 'course')}>
          Open the course
        </LinkButton>
      </div>
    </Panel>
  );
}
