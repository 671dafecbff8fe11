// A report as plain data. It says what stands on the pages, and knows neither Word nor HTML.
import type { Language } from 'pc2005/base';
import type { Diagram } from 'pc2005/flowchart';

export const TITLE_FIELDS = [
  'institution',
  'subject',
  'topic',
  'student',
  'group',
  'supervisor',
  'town',
  'year',
] as const;
export type TitleField = (typeof TITLE_FIELDS)[number];
export type TitleFields = Readonly<Partial<Record<TitleField, string>>>;

/** In the order of the pages. */
export const SECTIONS = [
  'title',
  'contents',
  'statement',
  'tables',
  'flowcharts',
  'screenshots',
  'tests',
  'listing',
] as const;
export type Section = (typeof SECTIONS)[number];

export type Ink = 'keyword' | 'comment' | 'string' | 'number' | 'aside';

export interface Span {
  readonly text: string;
  readonly ink?: Ink;
}

/** In points, as every length of a report is. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Picture = Size & ({ readonly png: Uint8Array } | { readonly diagram: Diagram });

export interface Column {
  readonly title: string;
  /** Of the table's width. */
  readonly share: number;
  readonly look: 'text' | 'code' | 'number';
}

/** A row of one cell names the rows below it, and spans the table. */
export type Row = readonly string[];

export interface Heading {
  readonly kind: 'heading';
  /** The first level starts a page. */
  readonly level: 1 | 2;
  readonly text: string;
  readonly isCentred?: boolean;
}

export interface Table {
  readonly kind: 'table';
  readonly caption: string;
  /** The caption of its further parts, where it is cut by hand. */
  readonly continued: string;
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
}

export interface Code {
  readonly kind: 'code';
  /** Each fits the page's width. */
  readonly lines: readonly (readonly Span[])[];
  /** A run's input or output has a bar at its side. */
  readonly isQuoted?: boolean;
}

export type Block =
  | Heading
  | Table
  | Code
  /** A `lead` is a paragraph that stays on the page of what follows it, and a `label` does so too. */
  | { readonly kind: 'paragraph' | 'lead' | 'label'; readonly text: string }
  /** A line to write on by hand. */
  | { readonly kind: 'rule' }
  | { readonly kind: 'figure'; readonly caption: string; readonly picture: Picture };

export interface TitleLine {
  readonly text: string;
  readonly style: 'titleCentre' | 'titleName' | 'titleSide' | 'titleHint';
  readonly before: number;
}

export interface TitlePage {
  readonly lines: readonly TitleLine[];
  /** The town and the year. */
  readonly foot: string;
}

export interface Report {
  readonly language: Language;
  readonly name: string;
  readonly author: string;
  readonly titlePage?: TitlePage;
  /** The heading of the contents, if it has them. */
  readonly contents?: string;
  readonly blocks: readonly Block[];
}
