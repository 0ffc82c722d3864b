import { readFileSync } from 'node:fs';
import fontPath from '@expo-google-fonts/noto-sans-sc/400Regular/NotoSansSC_400Regular.ttf?asset';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { Chart, type ChartItem, type Plugin, registerables } from 'chart.js';
import type { Figure } from '#shared/presentation/charts.ts';

/** Shipped with the product, so that Chinese text draws alike on every computer. */
export const FONT = { family: 'GangueLab Sans', path: fontPath };
export const CHART_SIZE = { width: 760, height: 340 };
export const CHART_PIXEL_RATIO = 2;

GlobalFonts.register(readFileSync(FONT.path), FONT.family);
Chart.register(...registerables);
Chart.defaults.font.family = `"${FONT.family}"`;
Chart.defaults.color = '#39444f';

const ON_WHITE: Plugin = {
  id: 'onWhite',
  beforeDraw({ ctx, width, height }) {
    ctx.fillStyle = '#fff';
    ctx.fillRect(0, 0, width, height);
  },
};

export function chartPng(chart: Figure['chart']): Buffer {
  const canvas = createCanvas(CHART_SIZE.width, CHART_SIZE.height);
  const options = { ...chart.options, responsive: false, devicePixelRatio: CHART_PIXEL_RATIO, layout: { padding: 8 } };
  const drawn = new Chart(canvas as unknown as ChartItem, { ...chart, options, plugins: [ON_WHITE] });
  const png = canvas.toBuffer('image/png');
  drawn.destroy();
  return png;
}

export function titledChartPng({ title, chart }: Figure): Buffer {
  const plugins = { ...chart.options?.plugins, title: { display: true, text: title, font: { size: 15, weight: 400 } } };
  return chartPng({ ...chart, options: { ...chart.options, plugins } });
}
