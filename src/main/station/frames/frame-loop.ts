import { Cells } from '#core/frames/cells.ts';
import { Frame, MAX_FRAME_PIXELS } from '#core/frames/frame.ts';
import { boundsOf } from '#core/frames/geometry.ts';
import { LumpWatcher, type FrameFacts } from '#core/frames/lump-watcher.ts';
import { MotionMeter } from '#core/frames/motion.ts';
import { cropAbout, overviewOf, previewOf } from '#core/frames/pictures.ts';
import { SceneMemory } from '#core/frames/scene-memory.ts';
import { Tracks } from '#core/frames/tracks.ts';
import type { Camera, FrameInfo, OpenCamera } from '#rig/camera/camera.ts';
import { ReplayCamera } from '#rig/camera/replay.ts';
import { CameraSession } from '#rig/camera/session.ts';
import { CROP_SIDE_PX } from '#shared/image.ts';
import { fail, toProblem, type Problem } from '#shared/problem.ts';
import type { CameraSettings } from '#shared/rig/camera.ts';
import type { Finding, FrameState, LumpPictures, Preview, PreviewView, WatchOptions } from '#shared/rig/frames.ts';

const GRAB_TIMEOUT_MS = 30;
const IDLE_MS = 5;
const STATE_EVERY_MS = 250;
/** More frames than a camera's queue holds. */
const MAX_WAITING_FRAMES = 16;
/** Frames being exposed or sent when a setting changes were taken under the old one. */
const SETTLING_FRAMES = 2;

export interface FrameListener {
  onState(state: FrameState): void;
  onFinding(finding: Finding): void;
}

/** Grabs frames for as long as it lives, and yields to the event loop between them. It belongs in a worker thread. */
export class FrameLoop {
  readonly #frame = new Frame();
  readonly #cells = new Cells(this.#frame);
  readonly #tools = { cells: this.#cells, motion: new MotionMeter(this.#cells), tracks: new Tracks(this.#frame) };
  readonly #scene = new SceneMemory(this.#cells);
  readonly #session: CameraSession;
  #replay: ReplayCamera | undefined;
  #watcher: LumpWatcher | undefined;
  #endedBy: Problem | undefined;
  #latest: FrameFacts | undefined;
  #unsettledFrames = 0;

  #sceneLumpNumber = 0;
  #told = { summary: '', atMs: 0 };
  #isClosed = false;

  constructor(
    open: OpenCamera,
    wanted: Partial<CameraSettings>,
    private readonly listener: FrameListener,
  ) {
    this.#session = new CameraSession(() => this.#adopt(open()), wanted);
    setImmediate(() => this.#turn());
  }

  applyCamera(settings: Partial<CameraSettings>): CameraSettings {
    for (let waiting = 0; waiting < MAX_WAITING_FRAMES && this.#grab(0); waiting++);
    const readBack = this.#session.apply(settings);
    this.#unsettledFrames = readBack.trigger === 'off' ? SETTLING_FRAMES : 0;
    this.#tellState();
    return readBack;
  }

  fireSoftwareTrigger(): void {
    this.#session.fireSoftwareTrigger();
  }

  preview(view: PreviewView): Preview | undefined {
    if (!this.#latest) return undefined;
    const outlines = this.#watcher?.outlines ?? [];
    return { ...previewOf(this.#frame, view), frameNumber: this.#latest.frameNumber, outlines };
  }

  /** Crops the lump nearest the middle of the frame while watching, and otherwise the middle itself. */
  cropNow(): LumpPictures {
    while (this.#latest?.settled === false && this.#grab(GRAB_TIMEOUT_MS));
    if (!this.#latest?.settled) fail('noFrameYet');
    this.#checkFrameSize();
    const frame = this.#frame;
    const { widthPx, heightPx } = frame;
    const lump = this.#watcher?.lumpInView();
    if (!lump && this.#scene.hasChanged()) this.#sceneLumpNumber = this.#tools.tracks.nextLumpNumber();
    return {
      lumpNumber: lump?.lumpNumber ?? this.#sceneLumpNumber,
      crop: cropAbout(frame, lump?.silhouette.cropCentre ?? frame.middle),
      overview: overviewOf(frame, lump ? boundsOf(lump.silhouette.outline) : { xPx: 0, yPx: 0, widthPx, heightPx }),
      settings: this.#latest.settings,
    };
  }

  beginWatching(options: WatchOptions): void {
    this.#watcher?.flush();

    this.#watcher = new LumpWatcher(this.#tools, options, (finding) => this.listener.onFinding(finding));
    this.#endedBy = undefined;
    this.#tellState();
  }

  endWatching(): void {
    this.#watcher?.flush();
    this.#watcher = undefined;
    this.#tellState();
  }

  close(): void {
    this.endWatching();
    this.#isClosed = true;
    this.#session.close();
  }

  #adopt(camera: Camera): Camera {
    const { sensorWidthPx: width, sensorHeightPx: height } = camera.description;
    if (width * height > MAX_FRAME_PIXELS) {
      camera.close();
      fail('frameTooLarge', { width, height, megapixels: MAX_FRAME_PIXELS / 1e6 });
    }
    this.#replay = camera instanceof ReplayCamera ? camera : undefined;
    return camera;
  }

  #turn(): void {
    if (this.#isClosed) return;
    const grabbed = this.#grab(GRAB_TIMEOUT_MS);
    this.#tellState();
    if (grabbed) setImmediate(() => this.#turn());
    else setTimeout(() => this.#turn(), IDLE_MS);
  }

  #grab(timeoutMs: number): boolean {
    if (this.#replay) this.#replay.playing = this.#watcher?.isLearning === false;
    const info = this.#session.grab(this.#frame.bytes, timeoutMs);
    const { condition, settings } = this.#session.state;
    if (info && settings) this.#take(info, settings);
    else if (condition === 'fault') this.#latest = undefined;
    if (this.#watcher && this.#replay?.end) {
      this.#endedBy = this.#replay.end;
      this.endWatching();
    }
    return info !== undefined;
  }

  #take(info: FrameInfo, settings: CameraSettings): void {
    const { frameNumber } = info;
    const step = frameNumber - (this.#latest?.frameNumber ?? Infinity);
    this.#frame.describe(info);
    const settled = this.#unsettledFrames-- <= 0;
    this.#latest = { frameNumber, settings, framesSinceLast: step > 0 ? step : Infinity, settled };
    if (!this.#watcher) return;
    try {
      this.#checkFrameSize();
      this.#watcher.watch(this.#latest);
    } catch (error) {
      this.#watcher = undefined;
      this.#endedBy = toProblem(error);
    }
  }

  #checkFrameSize(): void {
    const { widthPx: width, heightPx: height } = this.#frame;
    if (Math.min(width, height) < CROP_SIDE_PX) fail('frameTooSmall', { width, height, least: CROP_SIDE_PX });
  }

  #tellState(): void {
    if (this.#isClosed) return;
    const watcher = this.#watcher;
    const camera = this.#session.state;
    const watch = watcher ? (watcher.isLearning ? 'learning' : 'watching') : 'off';
    const problem = watcher ? watcher.obstacle : this.#endedBy;
    const summary = JSON.stringify([watch, problem, camera.condition, camera.problem?.code, camera.settings]);
    const atMs = performance.now();
    if (summary === this.#told.summary && atMs - this.#told.atMs < STATE_EVERY_MS) return;
    this.#told = { summary, atMs };
    this.listener.onState({ camera, watch, problem });
  }
}
