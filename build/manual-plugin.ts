import { cpSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import type { Plugin } from 'vite';

const FOLDER = 'out/manual';
const asHtml = (path: string): string => path.replace(/\.md(?=#|$)/, '.html');

const markdown = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    if (token.type === 'link' && !URL.canParse(token.href as string)) token.href = asHtml(token.href as string);
  },
});

function writePage(file: string): void {
  const source = readFileSync(file, 'utf8');
  const [, title] = /^# (.+)/.exec(source) ?? [];
  const top = file.startsWith('docs') ? '../' : '';
  const page = `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title>
<link rel="stylesheet" href="${top}manual.css"><nav><a href="${top}README.html#manual">GangueLab manual</a></nav>
${markdown.parse(source, { async: false })}`;
  writeFileSync(join(FOLDER, asHtml(file)), page);
}

/** The README and docs as web pages, since an offline Windows PC has nothing that shows Markdown. */
export function manualPlugin(): Plugin {
  return {
    name: 'ganguelab-manual',
    writeBundle() {
      rmSync(FOLDER, { recursive: true, force: true });
      cpSync('docs', join(FOLDER, 'docs'), { recursive: true, filter: (path) => !path.endsWith('.md') });
      cpSync('LICENSE', join(FOLDER, 'LICENSE'));
      cpSync('resources/manual.css', join(FOLDER, 'manual.css'));
      globSync(['README.md', 'docs/*.md']).forEach(writePage);
    },
  };
}
