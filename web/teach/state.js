// The page's one state, and how each event changes it.
import { readForm } from './work.js';

/** @import { Faults, Form, Work } from './work.js' */

/**
 * @typedef {{ form: Form, faults: Faults, work?: Work, failure?: import('../../src/text/speaker.js').Message }} State
 * @typedef {{ type: 'edit', name: keyof Form, text: string } | { type: 'failed', failure: State['failure'] }} TeachEvent
 */

/** @param {Form} form @returns {State} */
export const initialState = (form) => ({ form, ...readForm(form) });

/** @param {State} state @param {TeachEvent} event @returns {State} */
export function next(state, event) {
  if (event.type === 'failed') return { ...state, failure: event.failure };
  return initialState({ ...state.form, [event.name]: event.text });
}
