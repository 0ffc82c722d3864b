import { meanOf } from '#shared/arithmetic.ts';
import type { PackedField } from '#shared/calibration/profile.ts';
import type { RgbImage } from '#shared/image.ts';
import type { Point } from '#shared/rig/frames.ts';
import { cellAt, type Field, mapField, packField, STEPS_PER_ONE, unpackField, valueAt } from './field.ts';

const FULL_SCALE = 255;

export interface PackedCorrection {
  dark: PackedField;
  flat: PackedField;
}

const darkUnder = (dark: Field, { cellPx }: Field, column: number, row: number): number =>
  valueAt(dark, (column + 0.5) * cellPx, (row + 0.5) * cellPx);

/** The correction that makes this picture of a grey card even, at the mean level that it has. */
export function correctionFor(card: Field, dark: Field): PackedCorrection {
  const level = meanOf(card.values);
  const flat = mapField(card, (value, column, row) => level / Math.max(1, value - darkUnder(dark, card, column, row)));
  return { dark: packField(dark, STEPS_PER_ONE.dark), flat: packField(flat, STEPS_PER_ONE.flat) };
}

/** Takes out the dark frame and multiplies by the flat field. */
export class Correction {
  readonly #dark: Field;
  readonly #flat: Field;
  /** Averaging over a cell and interpolating both soften a dust spot, so the gains are sharpened by as much. */
  readonly #sharpened: Field;

  constructor({ dark, flat }: PackedCorrection) {
    this.#dark = unpackField(dark, STEPS_PER_ONE.dark);
    const gains = (this.#flat = unpackField(flat, STEPS_PER_ONE.flat));
    this.#sharpened = mapField(gains, (gain, column, row) => {
      const across = cellAt(gains, column - 1, row) + cellAt(gains, column + 1, row);
      return gain + (4 * gain - across - cellAt(gains, column, row - 1) - cellAt(gains, column, row + 1)) / 8;
    });
  }

  /** For cell means over the calibrated region. */
  ofField(field: Field): Field {
    return mapField(
      field,
      (value, column, row) => (value - darkUnder(this.#dark, field, column, row)) * cellAt(this.#flat, column, row),
    );
  }

  /** In place. `corner` is counted from that of the calibrated region. What was clipped stays clipped. */
  applyTo({ widthPx, heightPx, pixels }: RgbImage, corner: Point): void {
    const corrected = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.length);
    // The dark frame hardly changes within a crop.
    const dark = valueAt(this.#dark, corner.xPx + widthPx / 2, corner.yPx + heightPx / 2);
    for (let y = 0, at = 0; y < heightPx; y++) {
      for (let x = 0; x < widthPx; x++) {
        const gain = valueAt(this.#sharpened, corner.xPx + x + 0.5, corner.yPx + y + 0.5);
        for (const end = at + 3; at < end; at++)
          if (pixels[at] < FULL_SCALE) corrected[at] = (pixels[at] - dark) * gain;
      }
    }
  }
}
