// The CodeMirror editor. Each draft has a state of its own, with its own history.
import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from '@codemirror/commands';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { countColumn, EditorState, StateEffect, StateField, Transaction } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tagHighlighter, tags } from '@lezer/highlight';
import { adoptEditorStyles } from './editor-styles.js';

/** @import { Draft } from './draft.js' */
/** @import { Language } from './languages.js' */

// Classes, so that practice-work.css can colour them for light and dark.
const HIGHLIGHTER = tagHighlighter([
  { tag: tags.keyword, class: 'keyword' },
  { tag: [tags.literal, tags.bool, tags.null], class: 'literal' },
  { tag: tags.comment, class: 'comment' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: 'call' },
]);

/** @typedef {{ line?: number, source?: string, look?: 'at-fault' | 'lit' }} Mark */

/** @type {import('@codemirror/state').StateEffectType<Mark>} */
const markLine = StateEffect.define();

/** The line that a result points at. It shows while the text is the one that the result is about. */
const markedLine = StateField.define({
  create: () => /** @type {Mark} */ ({}),
  update: (mark, { effects }) => effects.find((effect) => effect.is(markLine))?.value ?? mark,
  provide: (field) =>
    EditorView.decorations.compute([field, 'doc'], (state) => {
      const [{ line, source, look }, { doc }] = [state.field(field), state];
      if (!line || line > doc.lines || source !== doc.toString()) return Decoration.none;
      return Decoration.set(Decoration.line({ class: look }).range(doc.line(line).from));
    }),
});

/** Tells practice-work.css each line's indentation, so that a wrapped line goes on inside its block. */
const indentations = EditorView.decorations.compute(['doc'], ({ doc, tabSize }) =>
  Decoration.set(
    Array.from({ length: doc.lines }, (_, at) => {
      const { from, text } = doc.line(at + 1);
      const columns = countColumn(text, tabSize, text.length - text.trimStart().length);
      return Decoration.line({ attributes: { style: `--indent: ${columns}ch` } }).range(from);
    }),
  ),
);

/** One change that leaves their common start and end alone, and so the cursor too.
 * @param {string} before @param {string} after */
function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}

export class Editor {
  #view;
  #shared;
  /** @type {Map<Draft | undefined, EditorState>} */
  #states = new Map();
  /** @type {Draft | undefined} */
  #draft;

  /** @param {Element} parent @param {(text: string) => void} onEdit Hears the learner's own edits. */
  constructor(parent, onEdit) {
    adoptEditorStyles();
    this.#view = new EditorView({ parent });
    this.#shared = [
      lineNumbers(),
      EditorView.lineWrapping,
      indentations,
      history(),
      indentUnit.of('    '),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      syntaxHighlighting(HIGHLIGHTER),
      markedLine,
      keymap.of([
        // The page checks on this key, wherever the focus is.
        { key: 'Mod-Enter', run: () => true },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.updateListener.of(({ transactions }) => {
        if (transactions.some((step) => step.docChanged && !step.annotation(Transaction.remote)))
          onEdit(this.text);
      }),
    ];
  }

  /** @param {Draft} draft @param {Language} language @param {string} label */
  open(draft, language, label) {
    this.#states.set(this.#draft, this.#view.state);
    this.#draft = draft;
    const attributes = { 'aria-label': label, 'aria-describedby': 'keys', tabindex: '0' };
    const extensions = [
      this.#shared,
      language.syntax(),
      EditorView.contentAttributes.of(attributes),
    ];
    this.#view.setState(
      this.#states.get(draft) ?? EditorState.create({ doc: draft.text, extensions }),
    );
    this.mark();
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** As one step that can be undone. @param {string} text */
  replace(text) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    this.#view.dispatch({ changes, annotations: isolateHistory.of('full') });
  }

  /** Shows what another tab wrote, which is not this one's to undo. @param {string} text */
  follow(text) {
    if (text === this.text) return;
    const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
    this.#view.dispatch({ changes: difference(this.text, text), annotations });
  }

  /** The line of an error. With no arguments it clears any mark.
   * @param {number} [line] @param {string} [source] */
  mark(line, source) {
    this.#view.dispatch({ effects: markLine.of({ line, source, look: 'at-fault' }) });
  }

  /** The line being watched. @param {number | undefined} line @param {string} source */
  light(line, source) {
    const view = this.#view;
    view.dispatch({ effects: markLine.of({ line, source, look: 'lit' }) });
    if (!line || line > view.state.doc.lines || source !== this.text) return;
    // CodeMirror's own way would scroll the page too, and with it the button being pressed.
    const { top, bottom, height } = view.lineBlockAt(view.state.doc.line(line).from);
    const { scrollDOM: box, documentPadding } = view;
    const least = bottom + documentPadding.top + height - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, least), top);
  }

  /** @param {number} line */
  goTo(line) {
    const { doc } = this.#view.state;
    const selection = { anchor: doc.line(Math.min(line, doc.lines)).to };
    this.#view.dispatch({ selection, scrollIntoView: true });
    this.#view.focus();
  }
}
