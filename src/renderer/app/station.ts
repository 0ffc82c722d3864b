import { defineStore } from 'pinia';
import { reactive, type ShallowRef, shallowRef, watch, type WatchSource } from 'vue';
import type { PictureKind } from '#shared/contract/dataset.ts';
import type { Job, JobKind, ProjectEvents, ProjectInfo } from '#shared/contract/project.ts';
import type { DatasetSummary } from '#shared/dataset.ts';
import type { Problem } from '#shared/problem.ts';
import type { RigState } from '#shared/rig/settings.ts';
import { call, host, onEvent } from './host.ts';

type Topic = ProjectEvents['changed'];

/** What the station has told us. Nothing here is changed by the page. */
export const useStation = defineStore('station', () => {
  const isReady = shallowRef(false);
  const project = shallowRef<ProjectInfo | null>(null);
  const rig = shallowRef<RigState | null>(null);
  const jobs = shallowRef<Job[]>([]);
  const notices = reactive<Problem[]>([]);
  const revisions = reactive<Record<Topic, number>>({ dataset: 0, comparisons: 0, models: 0, profiles: 0 });

  onEvent((name, payload) => {
    if (name === 'project') project.value = payload;
    else if (name === 'rig') rig.value = payload;
    else if (name === 'jobs') jobs.value = payload;
    else if (name === 'notice') notices.push(payload);
    else if (name === 'changed') revisions[payload]++;
  });
  void Promise.all([
    call('project.current').then((info) => (project.value = info)),
    call('rig.state').then((state) => (rig.value = state)),
    call('jobs.list').then((running) => (jobs.value = running)),
    host.takeNotices().then((earlier) => notices.push(...earlier)),
  ]).finally(() => (isReady.value = true));

  const job = (kind: JobKind): Job | undefined => jobs.value.find((running) => running.kind === kind);
  const pictureUrl = (kind: PictureKind, id: number): string => `pictures/${project.value?.opening}/${kind}/${id}`;
  return { isReady, project, rig, jobs, notices, revisions, job, pictureUrl };
});

/** Keeps `load`'s answer current as the project, the topic and `sources` change. A late answer is dropped. */
export function useLoaded<Value>(
  topic: Topic,
  load: () => Promise<Value> | undefined,
  ...sources: WatchSource[]
): ShallowRef<Value | undefined> {
  const station = useStation();
  const loaded = shallowRef<Value>();
  let [asked, answered] = [0, 0];
  // At once, or the screen would first be drawn with the last project's answer.
  watch(
    () => station.project,
    () => ([loaded.value, answered] = [undefined, asked]),
    { flush: 'sync' },
  );
  watch(
    [() => station.project, () => station.revisions[topic], ...sources],
    async ([project]) => {
      const turn = ++asked;
      const value = project ? await load() : undefined;
      if (turn > answered) [loaded.value, answered] = [value, turn];
    },
    { immediate: true },
  );
  return loaded;
}

export const useSummary = defineStore('summary', () => ({
  summary: useLoaded<DatasetSummary>('dataset', () => call('dataset.summary')),
}));
