import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { EditorState, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { PageLanguage } from '../sandbox/jobs.js';

export type Marking = [line: number, kind: 'error' | 'fix' | 'now'];

export interface Editor {
  text(): string;
  /** Each key is a document of its own, with its own undo. `text` is what it starts as. */
  open(key: string, language: PageLanguage, text: string): void;
  /** Marks one line, until the next mark or edit. */
  mark(marking?: Marking): void;
}

const setMark = StateEffect.define<Marking | undefined>();
const marks = StateField.define({
  create: () => Decoration.none,
  update(old, { effects, docChanged, state }) {
    const effect = effects.find((each) => each.is(setMark));
    if (!effect) return docChanged ? Decoration.none : old;
    const [line, kind] = (effect.value as Marking | undefined) ?? [0];
    if (line < 1 || line > state.doc.lines) return Decoration.none;
    return Decoration.set(
      Decoration.line({ class: `marked ${kind}` }).range(state.doc.line(line).from),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function createEditor(
  parent: HTMLElement,
  on: { edit(text: string): void; run(): void },
): Editor {
  const view = new EditorView({ parent });
  const documents = new Map<string, EditorState>();
  let current = '';
  const run = (): boolean => {
    on.run();
    return true;
  };
  const extensions = [
    ...[lineNumbers(), history(), indentOnInput(), bracketMatching(), closeBrackets(), marks],
    syntaxHighlighting(classHighlighter),
    keymap.of([
      { key: 'Mod-Enter', run },
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
      indentWithTab,
    ]),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-labelledby': 'editor-name', tabindex: '0' }),
    EditorView.updateListener.of(
      ({ docChanged, state }) => docChanged && on.edit(state.doc.toString()),
    ),
  ];

  return {
    text: () => view.state.doc.toString(),
    open(key, language, doc) {
      documents.set(current, view.state);
      current = key;
      const own = language === 'Python' ? [python(), indentUnit.of('    ')] : [javascript()];
      view.setState(
        documents.get(key) ?? EditorState.create({ doc, extensions: [extensions, own] }),
      );
    },
    mark(marking) {
      view.dispatch({ effects: setMark.of(marking) });
      if (!marking || marking[0] > view.state.doc.lines) return;
      // Only the editor scrolls. The page stays under the finger that is stepping.
      const { top, bottom } = view.lineBlockAt(view.state.doc.line(marking[0]).from);
      const { scrollTop, clientHeight } = view.scrollDOM;
      if (top < scrollTop || bottom > scrollTop + clientHeight)
        view.scrollDOM.scrollTop = top - clientHeight / 2;
    },
  };
}
