import { Correction, type PackedCorrection } from '#core/calibration/correction.ts';
import { Cells } from '#core/frames/cells.ts';
import { Frame, MAX_FRAME_PIXELS } from '#core/frames/frame.ts';
import { boundsOf, moved, offsetBetween } from '#core/frames/geometry.ts';
import { LumpWatcher, type FrameFacts } from '#core/frames/lump-watcher.ts';
import { MotionMeter } from '#core/frames/motion.ts';
import { cropAbout, overviewOf, previewOf } from '#core/frames/pictures.ts';
import { SceneMemory } from '#core/frames/scene-memory.ts';
import { Tracks } from '#core/frames/tracks.ts';
import type { Camera, FrameInfo, OpenCamera } from '#rig/camera/camera.ts';
import { ReplayCamera } from '#rig/camera/replay.ts';
import { CameraSession } from '#rig/camera/session.ts';
import { CROP_SIDE_PX } from '#shared/image.ts';
import { attempt, fail, toProblem, type Problem } from '#shared/problem.ts';
import type { CameraDescription, CameraSettings } from '#shared/rig/camera.ts';
import type {
  Finding,
  FrameState,
  LumpPictures,
  Point,
  Preview,
  PreviewView,
  WatchOptions,
} from '#shared/rig/frames.ts';
import { FrameTap, type TakeFrame } from './frame-tap.ts';
import { FrameTimer, type LumpFollower } from './frame-timer.ts';

const GRAB_TIMEOUT_MS = 30;
const IDLE_MS = 5;
const STATE_EVERY_MS = 250;
const PREVIEW_MS = 8;
const MAX_PREVIEW_TURNS = 35;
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
  readonly #tap = new FrameTap();
  readonly #timer = new FrameTimer();
  readonly #session: CameraSession;
  #replay: ReplayCamera | undefined;
  #watcher: LumpWatcher | undefined;
  #follower: LumpFollower | undefined;
  #endedBy: Problem | undefined;
  #latest: FrameFacts | undefined;
  #unsettledFrames = 0;
  #owedSettings: Partial<CameraSettings> | undefined;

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
    this.#drain();
    const readBack = this.#session.apply(settings);
    this.#unsettledFrames = readBack.trigger === 'off' ? SETTLING_FRAMES : 0;
    this.#tellState();
    return readBack;
  }

  /** Like `applyCamera`, but a camera that is away gets the settings when it returns. */
  wantCamera(settings: Partial<CameraSettings>): void {
    if (this.#session.state.condition === 'ready') this.applyCamera(settings);
    else this.#owedSettings = settings;
  }

  /** For every crop from now on. `corner` is that of the calibrated region, on the sensor. */
  setCorrection(packed: (PackedCorrection & { corner: Point }) | undefined): void {
    const correction = packed && new Correction(packed);
    this.#frame.correct =
      correction &&
      ((crop, inFrame) => {
        const region = this.#latest?.settings.region ?? packed.corner;
        correction.applyTo(crop, moved(inFrame, offsetBetween(packed.corner, region)));
      });
  }

  /** Hands over the next `count` frames that were wholly taken after this call. */
  readSettled(count: number, take: TakeFrame): Promise<void> {
    this.#checkFrameSize(this.#session.state.settings?.region);
    this.#drain();
    this.#unsettledFrames = SETTLING_FRAMES;
    return this.#tap.read(count, take);
  }

  fromLatest<Value>(of: (frame: Frame) => Value): Value {
    if (!this.#latest) fail('noFrameYet');
    this.#checkFrameSize();
    return of(this.#frame);
  }

  fireSoftwareTrigger(): void {
    this.#session.fireSoftwareTrigger();
  }

  /** While a line runs, waits for a gap between frames that a preview fits in, but not for ever. */
  async untilSpare(): Promise<void> {
    for (let turns = 0; this.#follower && this.#timer.spareMs < PREVIEW_MS && turns < MAX_PREVIEW_TURNS; turns++) {
      await new Promise((resolve) => setImmediate(resolve));
    }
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

  /** A `follower` takes the findings in the listener's place. */
  beginWatching(options: WatchOptions, follower?: LumpFollower): void {
    this.#watcher?.flush();
    this.#follower = follower;
    const report = (finding: Finding): void => (follower ?? this.listener).onFinding(finding);
    this.#watcher = new LumpWatcher(this.#tools, options, report, follower?.onShift.bind(follower));
    this.#endedBy = undefined;
    this.#tellState();
  }

  endWatching(): void {
    this.#watcher?.flush();
    this.#watcher = this.#follower = undefined;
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

  #drain(): void {
    for (let waiting = 0; waiting < MAX_WAITING_FRAMES && this.#grab(0); waiting++);
  }

  #turn(): void {
    if (this.#isClosed) return;
    const startedAtMs = performance.now();
    const grabbed = this.#grab(GRAB_TIMEOUT_MS);
    const owed = this.#owedSettings;
    if (grabbed && owed) {
      this.#owedSettings = undefined;
      void attempt(() => this.applyCamera(owed));
    }
    this.#tellState();
    // After a grab that waited in vain the next frame is near, and a pause would make it late.
    if (grabbed || performance.now() - startedAtMs > IDLE_MS) setImmediate(() => this.#turn());
    else setTimeout(() => this.#turn(), IDLE_MS);
  }

  #grab(timeoutMs: number): boolean {
    if (this.#replay) this.#replay.playing = this.#watcher?.isLearning === false;
    let info = this.#session.grab(this.#frame.bytes, 0);
    if (!info) this.#timer.noteEmptyQueue();
    if (!info && timeoutMs > 0) info = this.#session.grab(this.#frame.bytes, timeoutMs);
    const { condition, settings, description, problem } = this.#session.state;
    if (info && settings && description) this.#take(info, settings, description);
    else if (condition === 'fault' && problem) {
      this.#latest = undefined;
      this.#tap.end(problem);
    }
    if (this.#watcher && this.#replay?.end) {
      this.#endedBy = this.#replay.end;
      this.endWatching();
    }
    return info !== undefined;
  }

  #take(info: FrameInfo, settings: CameraSettings, camera: CameraDescription): void {
    const { frameNumber } = info;
    const step = frameNumber - (this.#latest?.frameNumber ?? Infinity);
    this.#frame.describe(info);
    const settled = this.#unsettledFrames-- <= 0;
    this.#latest = { frameNumber, settings, framesSinceLast: step > 0 ? step : Infinity, settled };
    const moment = this.#timer.stamp(this.#latest, camera);
    this.#follower?.onFrame(moment);
    if (settled) this.#tap.offer(this.#frame, frameNumber);
    if (!this.#watcher) return;
    try {
      this.#checkFrameSize();
      this.#watcher.watch(this.#latest);
    } catch (error) {
      this.#watcher = undefined;
      this.#endedBy = toProblem(error);
    }
  }

  #checkFrameSize(size: { widthPx: number; heightPx: number } = this.#frame): void {
    const { widthPx: width, heightPx: height } = size;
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
    this.listener.onState({ camera, watch, problem, speedMps: this.#follower?.speedMps });
  }
}
