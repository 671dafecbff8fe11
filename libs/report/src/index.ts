export { type Draft, type ReportRequest, draftReport } from './compose/draft.ts';
export { finishReport } from './compose/report.ts';
export { TITLE_LENGTHS } from './compose/title-page.ts';
export { LIMITS } from './document/limits.ts';
export {
  type Report,
  SECTIONS,
  type Section,
  TITLE_FIELDS,
  type TitleField,
  type TitleFields,
} from './document/model.ts';
export { reportDocx } from './docx/report-docx.ts';
export { reportHtml, reportPages } from './html/pages.ts';
export { PAPER_RULE, reportStyleSheet } from './html/style-sheet.ts';
export { isRecordingOf, readRecording, runsBeside } from './runs/beside.ts';
export type { TestInput } from './runs/input-run.ts';
export type { Recording } from './runs/recording-run.ts';
