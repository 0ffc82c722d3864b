import { html, raw } from 'hono/html';
import type { Block, Section } from '#shared/presentation/sections.ts';
import tableStyles from '#shared/presentation/tables.css?raw';
import type { Table } from '#shared/presentation/tables.ts';
// The package does not export its browser build.
import chartLibrary from '../../../../node_modules/chart.js/dist/chart.umd.min.js?raw';
import { type Document, pictureUrl } from './document.ts';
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

function blockMarkup(block: Block, report: Document): Markup {
  switch (block.kind) {
    case 'text':
      return html`<p class="text-${block.tone}">${block.text}</p>`;
    case 'facts':
      return html`<dl class="facts">
        ${block.facts.map(
          ([name, value]) =>
            html`<dt>${name}</dt>
              <dd>${value}</dd>`,
        )}
      </dl>`;
    case 'table':
      return tableMarkup(block.table);
    case 'confusions':
      return html`<div class="confusions">${block.tables.map(tableMarkup)}</div>`;
    case 'figure': {
      const { title, chart } = block.figure;
      return html`<div class="chart">
        <canvas role="img" aria-label="${title}" data-chart="${JSON.stringify(chart)}"></canvas>
      </div>`;
    }
    case 'crops':
      return html`<div class="example-crops">
        ${block.crops.map(({ id, caption }) => html`<figure><img src="${pictureUrl(report, id)}" alt="" />${caption}</figure>`)}
      </div>`;
  }
}

/** One file that needs no network. Every value passes through `html`, which escapes it. */
export async function htmlReport(report: Document): Promise<string> {
  const { language, title, subtitle, chapters } = report;
  const sectionMarkup = (section: Section): Markup =>
    html`${section.title && html`<h3>${section.title}</h3>`}${section.blocks.map((block) => blockMarkup(block, report))}`;
  const page = await html`<!doctype html>
    <html lang="${language === 'zh' ? 'zh-CN' : 'en'}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'"
        />
        <title>${title}: ${subtitle}</title>
        ${raw(`<style>${pageStyles}${tableStyles}</style>`)}
      </head>
      <body>
        <h1>${title}<small>${subtitle}</small></h1>
        <nav>${chapters.map((chapter, index) => html`<a href="#part-${index}">${chapter.title}</a>`)}</nav>
        ${chapters.map(
          (chapter, index) =>
            html`<h2 id="part-${index}">${chapter.title}</h2>
              ${chapter.sections.map(sectionMarkup)}`,
        )}
        ${raw(`<script>${chartLibrary}</script><script>${DRAW_CHARTS}</script>`)}
      </body>
    </html>`;
  return page.toString();
}
