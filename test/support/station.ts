import { onTestFinished } from 'vitest';
import { ProjectService } from '#station/project/service.ts';
import { newProjectPath } from './pictures.ts';

/** The project's services in this process, as the commands use them. Their compute workers come from the build. */
export async function openProject(path = newProjectPath(), onEvent = () => undefined) {
  const service = new ProjectService(onEvent);
  onTestFinished(() => service.close());
  await service.dispatch('project.open', { path, create: true });
  return service.dispatch;
}
