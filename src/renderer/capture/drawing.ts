import { meanOf } from '#shared/arithmetic.ts';
import type { Outline, Preview } from '#shared/rig/frames.ts';

const HISTOGRAM_COLOUR = '#93a1ae';

export interface OutlineStyle {
  colour: string;
  caption: string;
}

function sized(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

export function drawPreview(
  canvas: HTMLCanvasElement,
  preview: Preview,
  styleOf: (outline: Outline) => OutlineStyle,
): void {
  const { widthPx, heightPx, rgba, shown } = preview;
  const context = sized(canvas, widthPx, heightPx);
  const pixels = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
  context.putImageData(new ImageData(pixels, widthPx, heightPx), 0, 0);
  const scale = widthPx / shown.widthPx;
  Object.assign(context, {
    lineWidth: 1.5,
    font: `600 13px ${getComputedStyle(canvas).fontFamily}`,
    textAlign: 'center',
  });
  for (const outline of preview.outlines) {
    const points = outline.polygon.map(({ xPx, yPx }) => [(xPx - shown.xPx) * scale, (yPx - shown.yPx) * scale]);
    const { colour, caption } = styleOf(outline);
    context.strokeStyle = context.fillStyle = colour;
    context.beginPath();
    for (const [x, y] of points) context.lineTo(x, y);
    context.closePath();
    context.stroke();
    const middleX = meanOf(points.map(([x]) => x));
    context.fillText(caption, middleX, Math.max(14, Math.min(...points.map(([, y]) => y)) - 6));
  }
}

/** Heights go by the square root, or the belt's peak would flatten everything else. */
export function drawHistogram(canvas: HTMLCanvasElement, counts: readonly number[]): void {
  const context = sized(canvas, counts.length, canvas.height);
  const peak = Math.max(1, ...counts);
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = HISTOGRAM_COLOUR;
  counts.forEach((count, level) => context.fillRect(level, canvas.height, 1, -canvas.height * Math.sqrt(count / peak)));
}
