import { html, raw } from 'hono/html';
import { cautionsAbout } from '#shared/presentation/cautions.ts';
import { figuresOf } from '#shared/presentation/charts.ts';
import tableStyles from '#shared/presentation/tables.css?raw';
import {
  confusionTables,
  factsOf,
  flatSettings,
  parameterTable,
  runTable,
  summaryTable,
} from '#shared/presentation/tables.ts';
import type { Table } from '#shared/presentation/tables.ts';
import type { Translate } from '#shared/texts/results.ts';
// The package does not export its browser build.
import chartLibrary from '../../../../node_modules/chart.js/dist/chart.umd.min.js?raw';
import type { ReportSubject } from './index.ts';
import pageStyles from './report.css?raw';

type Markup = ReturnType<typeof html>;

const DRAW_CHARTS = `for (const canvas of document.querySelectorAll('canvas')) new Chart(canvas, JSON.parse(canvas.dataset.chart));`;

function rowMarkup([heading, ...cells]: string[], shades?: number[]): Markup {
  const cell = (text: string, index: number): Markup =>
    shades ? html`<td data-shade="${shades[index]}">${text}</td>` : html`<td>${text}</td>`;
  return html`<tr>
    <th>${heading}</th>
    ${cells.map(cell)}
  </tr>`;
}

function tableMarkup({ groups, columns, rows, footer, shades }: Table): Markup {
  return html`<table class="data-table">
    <thead>
      ${
        groups &&
        html`<tr class="groups">
          ${groups.map(({ title, span }) => html`<th colspan="${span}">${title}</th>`)}
        </tr>`
      }
      <tr>
        ${columns.map((title) => html`<th>${title}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map((row, index) => rowMarkup(row, shades?.[index]))}
    </tbody>
    ${
      footer &&
      html`<tfoot>
        ${rowMarkup(footer)}
      </tfoot>`
    }
  </table>`;
}

/** One file that needs no network. Every value passes through `html`, which escapes it. */
export async function htmlReport({ comparison, language, projectName }: ReportSubject, t: Translate): Promise<string> {
  const { data, settings, runs } = comparison;
  const page = await html`<!doctype html>
    <html lang="${language === 'zh' ? 'zh-CN' : 'en'}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'"
        />
        <title>${t('result.title')}: ${projectName}</title>
        ${raw(`<style>${pageStyles}${tableStyles}</style>`)}
      </head>
      <body>
        <h1>${t('result.title')}<small>${projectName} · #${comparison.id}</small></h1>
        ${cautionsAbout(data, settings.split).map(({ key, values }) => html`<p class="caution">${t(key, values)}</p>`)}
        <dl class="facts">
          ${factsOf(comparison, t).map(
            ([name, value]) =>
              html`<dt>${name}</dt>
                <dd>${value}</dd>`,
          )}
        </dl>
        <h2>${t('result.summary')}</h2>
        ${tableMarkup(summaryTable(comparison, t))}
        <p class="note">${t('result.summaryNote', { runs: runs.length })}</p>
        ${figuresOf(comparison, t).map(
          ({ title, chart }) =>
            html`<h2>${title}</h2>
              <div class="chart">
                <canvas role="img" aria-label="${title}" data-chart="${JSON.stringify(chart)}"></canvas>
              </div>`,
        )}
        <h2>${t('result.confusion')}</h2>
        <div class="confusions">${confusionTables(comparison, t).map(tableMarkup)}</div>
        <h2>${t('result.runTable')}</h2>
        ${tableMarkup(runTable(comparison, t))}
        <h2>${t('result.parameters')}</h2>
        <p class="note">${t('result.parametersNote')}</p>
        ${tableMarkup(parameterTable(comparison, t))}
        <h2>${t('result.settings')}</h2>
        <ul class="settings">
          ${flatSettings(settings).map(([name, value]) => html`<li>${name} = ${value}</li>`)}
        </ul>
        ${raw(`<script>${chartLibrary}</script><script>${DRAW_CHARTS}</script>`)}
      </body>
    </html>`;
  return page.toString();
}
