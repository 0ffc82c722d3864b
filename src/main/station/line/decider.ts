import { BeltPace } from '#core/line/belt-pace.ts';
import { type Passage, passageOf } from '#core/line/pulse.ts';
import { type Drift, DriftMonitor } from '#core/trust/drift.ts';
import { type Judge, judgeCrop, type Judgement } from '#core/trust/judge.ts';
import { nowMs } from '#rig/clock.ts';
import type { Finding, Point } from '#shared/rig/frames.ts';
import type { FrameMoment, LumpFollower } from '../frames/frame-timer.ts';

/** A lump that is set aside is reported from its last close look, which can be many frames back. */
const REMEMBERED_FRAMES = 512;

/** All that the frame worker knows of one lump. */
export interface JudgedLump {
  finding: Finding;
  /** None for a lump that was set aside. */
  judgement?: Omit<Judgement, 'traits'>;
  /** None unless the belt has kept one speed since the lump was seen. */
  passage?: Passage;
  seenAtMs: number;
  latencyMs: number;
  drift?: Drift;
}

export interface DeciderListener {
  onJudged(lump: JudgedLump): void;
  /** Also when the belt can no longer be followed. Nothing worked out before still holds. */
  onPaceChanged(): void;
}

/** Judges each lump the moment that it is found, and says where and when it lay. It belongs in the frame worker. */
export class Decider implements LumpFollower {
  readonly #drift: DriftMonitor;
  /** The frames since the pace last changed, by their number. */
  readonly #moments = new Map<number, FrameMoment>();
  #pace = new BeltPace();
  #latest?: FrameMoment;

  constructor(
    private readonly judge: Judge,
    private readonly mmPerPixel: number,
    private readonly listener: DeciderListener,
  ) {
    this.#drift = new DriftMonitor(judge.reference);
  }

  get speedMps(): number | undefined {
    const velocity = this.#velocity;
    return velocity && Math.hypot(velocity.xPx, velocity.yPx) * this.mmPerPixel;
  }

  onFrame(moment: FrameMoment): void {
    if (moment.isAfterBreak) {
      this.#pace = new BeltPace();
      this.#forget();
    }
    this.#latest = moment;
    this.#moments.set(moment.frameNumber, moment);
    const [oldest] = this.#moments.keys();
    if (this.#moments.size > REMEMBERED_FRAMES) this.#moments.delete(oldest);
  }

  onShift(shift: Point, showsLump: boolean): void {
    if (!this.#pace.add(shift, showsLump) || !this.#latest) return;
    this.#forget();
    this.#moments.set(this.#latest.frameNumber, this.#latest);
  }

  onFinding(finding: Finding): void {
    const judged = finding.verdict === 'accepted' ? judgeCrop(this.judge, finding.crop) : undefined;
    const [seen, velocity] = [this.#moments.get(finding.frameNumber), this.#velocity];
    const isPlaced = seen && velocity && this.speedMps !== 0;
    this.listener.onJudged({
      finding,
      judgement: judged && { label: judged.label, score: judged.score, novelty: judged.novelty },
      passage: isPlaced ? passageOf(finding.outline, seen.sensorMiddle, velocity, this.mmPerPixel) : undefined,
      seenAtMs: seen?.takenAtMs ?? nowMs(),
      drift: judged && this.#drift.add(judged.traits),
      latencyMs: nowMs() - (this.#latest?.arrivedAtMs ?? nowMs()),
    });
  }

  /** In pixels a millisecond. */
  get #velocity(): Point | undefined {
    const [shift, periodMs] = [this.#pace.shift, this.#latest?.periodMs];
    return shift && periodMs ? { xPx: shift.xPx / periodMs, yPx: shift.yPx / periodMs } : undefined;
  }

  #forget(): void {
    this.#moments.clear();
    this.listener.onPaceChanged();
  }
}
