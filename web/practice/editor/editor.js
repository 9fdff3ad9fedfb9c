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
import { Annotation, Compartment, countColumn, EditorState, Transaction } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { HIGHLIGHTER } from '../../site/highlighter.js';
import { adoptEditorStyles } from './styles.js';

/** @import { PageLanguage } from '../../../src/check/hosts/page/index.js' */

/** @typedef {{ line?: number, look?: 'at-fault' | 'lit' }} Mark The line that a result points at. */

const marking = new Compartment();
/** On a change that the state has made, and so need not hear of. */
const fromState = Annotation.define();

/** @param {Mark} mark */
const decorationOf = ({ line, look }) =>
  EditorView.decorations.compute(['doc'], ({ doc }) =>
    line && line <= doc.lines
      ? Decoration.set(Decoration.line({ class: look }).range(doc.line(line).from))
      : Decoration.none,
  );

/** Tells practice.css each line's indentation, so that a wrapped line goes on inside its block. */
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

const EXTENSIONS = [
  lineNumbers(),
  EditorView.lineWrapping,
  indentations,
  history(),
  indentUnit.of('    '),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  syntaxHighlighting(HIGHLIGHTER),
  marking.of([]),
  keymap.of([
    // The page checks on this key, wherever the focus is.
    { key: 'Mod-Enter', run: () => true },
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
    indentWithTab,
  ]),
];

/** @typedef {Mark & { name: string, text: string, replacements: number, language: PageLanguage,
 *   label: string }} Shown */

export class Editor {
  #view;
  #listener;
  /** Those of the drafts that are not on show. @type {Map<string, EditorState>} */
  #states = new Map();
  /** @type {Shown | undefined} */
  #shown;

  /** @param {(text: string) => void} onEdit Hears the learner's own edits. */
  constructor(onEdit) {
    adoptEditorStyles();
    this.#view = new EditorView();
    this.node = this.#view.dom;
    this.#listener = EditorView.updateListener.of(({ transactions, state }) => {
      if (transactions.some((step) => step.docChanged && !step.annotation(fromState)))
        onEdit(state.doc.toString());
    });
  }

  /** @param {Shown} shown */
  show(shown) {
    const [view, last] = [this.#view, this.#shown];
    const { name, text, line, look } = shown;
    const isSameDraft = name === last?.name;
    this.#shown = shown;
    if (!isSameDraft) {
      if (last) this.#states.set(last.name, view.state);
      view.setState(this.#states.get(name) ?? this.#stateFor(shown));
    }
    const before = view.state.doc.toString();
    if (text !== before) {
      // Ctrl+Z undoes a Reset in this tab, but not what another tab wrote.
      const isOwn = isSameDraft && shown.replacements !== last.replacements;
      const step = isOwn ? isolateHistory.of('full') : Transaction.addToHistory.of(false);
      view.dispatch({ changes: difference(before, text), annotations: [fromState.of(true), step] });
    }
    if (isSameDraft && line === last.line && look === last.look) return;
    view.dispatch({ effects: marking.reconfigure(decorationOf(shown)) });
    if (line && line <= view.state.doc.lines) this.#reveal(line);
  }

  /** @param {Shown} shown */
  #stateFor({ text, language, label }) {
    const attributes = { 'aria-label': label, 'aria-describedby': 'keys', tabindex: '0' };
    const own = [language.syntax(), EditorView.contentAttributes.of(attributes)];
    return EditorState.create({ doc: text, extensions: [EXTENSIONS, this.#listener, own] });
  }

  /** CodeMirror's own way would scroll the page too, and with it the button being pressed.
   * @param {number} line */
  #reveal(line) {
    const { scrollDOM: box, documentPadding, state } = this.#view;
    const { top, bottom, height } = this.#view.lineBlockAt(state.doc.line(line).from);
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
