// What the checker needs only in a program with forms.
import { isBinaryForm, textOfBinaryForm } from '../syntax/binary-form.ts';
import { parseForm } from '../syntax/parse-form.ts';
import * as delphiNames from './delphi-names.ts';
import { bindForm, declareLoader } from './form-files.ts';

export interface FormSupport {
  readonly isBinaryForm: typeof isBinaryForm;
  readonly textOfBinaryForm: typeof textOfBinaryForm;
  readonly parseForm: typeof parseForm;
  readonly bindForm: typeof bindForm;
  readonly declareLoader: typeof declareLoader;
  readonly delphiNames: typeof delphiNames;
}

export function formSupport(): FormSupport {
  return { isBinaryForm, textOfBinaryForm, parseForm, bindForm, declareLoader, delphiNames };
}
