import type { Section } from '#shared/presentation/sections.ts';
import type { Language } from '#shared/texts/text.ts';
import { pngDataUrl } from '../png.ts';

/** A report or certificate in words, for any format to draw. */
export interface Document {
  language: Language;
  title: string;
  subtitle: string;
  chapters: { title: string; sections: Section[] }[];
  /** The PNG of each crop that it shows, by the crop's id. */
  pictures: Map<number, Uint8Array>;
}

export function pictureOf({ pictures }: Document, id: number): Uint8Array {
  return pictures.get(id) ?? new Uint8Array();
}

export const pictureUrl = (document: Document, id: number): string => pngDataUrl(pictureOf(document, id));
