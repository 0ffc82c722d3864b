import { PROJECT_EXTENSION } from '#shared/contract/project.ts';
import { call } from './host.ts';
import { t } from './i18n.ts';
import { choosePath } from './paths.ts';

/** Naming a project that exists as new opens it: a project is never replaced. */
export async function chooseProject(action: 'new' | 'open'): Promise<void> {
  const path = await choosePath(action === 'new' ? 'save' : 'open', t(`project.${action}`), {
    extension: PROJECT_EXTENSION,
  });
  if (path) await call('project.open', { path, create: action === 'new' });
}
