import { BAYER, frame, height, layout, MONO, redX, redY, width } from './frame';

// Colours travel as red | green << 8 | blue << 16.
const OPAQUE: u32 = 0xff000000;
const CLIPPING_MARK: u32 = 0x3020ff;
const HISTOGRAM_STEP_PX = 8;

function pack(red: i32, green: i32, blue: i32): u32 {
  return red | (green << 8) | (blue << 16);
}

function raw(x: i32, y: i32): i32 {
  return load<u8>(frame + y * width + x);
}

/** Mirrors at the frame's edges, which keeps each pixel's Bayer colour. */
function mirrored(x: i32, y: i32): i32 {
  return raw(width - 1 - abs(width - 1 - abs(x)), height - 1 - abs(height - 1 - abs(y)));
}

function fromSixteenths(value: i32): i32 {
  return min(255, max(0, (value + 8) >> 4));
}

/** The gradient-corrected interpolation of Malvar, He and Cutler, which keeps glints free of colour fringes. */
function demosaic(x: i32, y: i32): u32 {
  const own = raw(x, y);
  const across = mirrored(x - 1, y) + mirrored(x + 1, y);
  const down = mirrored(x, y - 1) + mirrored(x, y + 1);
  const farAcross = mirrored(x - 2, y) + mirrored(x + 2, y);
  const farDown = mirrored(x, y - 2) + mirrored(x, y + 2);
  const corners = mirrored(x - 1, y - 1) + mirrored(x + 1, y - 1) + mirrored(x - 1, y + 1) + mirrored(x + 1, y + 1);
  const inRedRow = (y & 1) == redY;
  if (inRedRow == ((x & 1) == redX)) {
    const green = fromSixteenths(8 * own + 4 * (across + down) - 2 * (farAcross + farDown));
    const opposite = fromSixteenths(12 * own + 4 * corners - 3 * (farAcross + farDown));
    return inRedRow ? pack(own, green, opposite) : pack(opposite, green, own);
  }
  const ofRow = fromSixteenths(10 * own + 8 * across - 2 * (corners + farAcross) + farDown);
  const ofColumn = fromSixteenths(10 * own + 8 * down - 2 * (corners + farDown) + farAcross);
  return inRedRow ? pack(ofRow, own, ofColumn) : pack(ofColumn, own, ofRow);
}

function quadColour(x: i32, y: i32): u32 {
  const left = min(x, width - 2) & ~1;
  const top = min(y, height - 2) & ~1;
  const green = (raw(left + 1 - redX, top + redY) + raw(left + redX, top + 1 - redY) + 1) >> 1;
  return pack(raw(left + redX, top + redY), green, raw(left + 1 - redX, top + 1 - redY));
}

function colourAt(x: i32, y: i32, reduced: bool): u32 {
  if (layout == BAYER) return reduced ? quadColour(x, y) : demosaic(x, y);
  return layout == MONO ? raw(x, y) * 0x010101 : load<u32>(frame + 3 * (y * width + x)) & 0xffffff;
}

function isClipped(colour: u32): bool {
  return ((colour & 0x7f7f7f) + 0x010101) & colour & 0x808080 ? true : false;
}

/** Draws the frame from (left, top) on, one pixel for every `step`, as RGB or RGBA. */
export function render(
  target: usize,
  columns: i32,
  rows: i32,
  channels: i32,
  left: i32,
  top: i32,
  step: f32,
  markClipping: bool,
): void {
  for (let row = 0; row < rows; row++) {
    const y = min(height - 1, top + i32(f32(row) * step));
    for (let column = 0; column < columns; column++) {
      const colour = colourAt(min(width - 1, left + i32(f32(column) * step)), y, step >= 2);
      store<u32>(target, OPAQUE | (markClipping && isClipped(colour) ? CLIPPING_MARK : colour));
      target += channels;
    }
  }
}

/** Fills 256 counts of brightness, and returns the share of samples that are clipped. */
export function countLevels(counts: usize): f64 {
  memory.fill(counts, 0, 1024);
  let samples = 0;
  let clipped = 0;
  for (let y = 0; y < height; y += HISTOGRAM_STEP_PX) {
    for (let x = 0; x < width; x += HISTOGRAM_STEP_PX) {
      const colour = colourAt(x, y, true);
      const level = (77 * (colour & 255) + 150 * ((colour >> 8) & 255) + 29 * (colour >> 16) + 128) >> 8;
      store<u32>(counts + 4 * level, load<u32>(counts + 4 * level) + 1);
      clipped += i32(isClipped(colour));
      samples++;
    }
  }
  return f64(clipped) / f64(samples);
}
