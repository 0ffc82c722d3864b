export interface Classification {
  /** `gangue` if the score is above zero, whether or not the crop is unknown. */
  label: 'coal' | 'gangue';
  score: number;
  /** The crop is unlike those that the model was trained on, so its label is not to be trusted. */
  unknown: boolean;
  /** How far the crop lies from the training crops. Above 1, it is unknown. */
  novelty: number;
}

/** How most training crops were taken. Crops taken otherwise score differently. */
export interface Imaging {
  camera: {
    exposureUs: number;
    gainDb: number;
    whiteBalance: { red: number; green: number; blue: number };
    pixelFormat: string;
  };
  lightLevels?: [number, number];
  mmPerPixel: number;
}

export interface Card {
  createdAt: string;
  /** Some of its crops came from the simulator: it must not sort real coal. */
  simulated: boolean;
  /** A fraction, measured on crops that it was not trained on. */
  testAccuracy: number;
  testCrops: number;
  /** Null if the crops were imported without their camera settings. */
  imaging: Imaging | null;
  /** What to know before relying on it, in English. */
  limits: string[];
}

export interface Model {
  readonly card: Card;
  /** Takes 200 x 200 pixels, rows from the top with no padding: grey, RGB or RGBA, a byte to a channel. */
  classify(pixels: Uint8Array | Uint8ClampedArray): Classification;
}

/** Reads and checks a `.gmodel` file. Throws an Error with the reason if it is damaged, altered or too new. */
export function loadModel(path: string): Model;

/** As `loadModel`, from the file's bytes. */
export function modelFromBytes(bytes: Uint8Array): Model;
