// The board on which the learner plays against her own code.
import { html, nothing } from 'lit/html.js';
import { message } from '../../../src/text/speaker.js';
import { isStale } from '../state/state.js';
import { button, paragraph, worded } from '../views/parts.js';
import { LARGEST_PILE, standingOf } from './match.js';

/** @import { Ui } from '../views/parts.js' */
/** @import { Result } from '../state/state.js' */
/** @import { Match, Side } from './match.js' */

/** @typedef {ReturnType<typeof standingOf>} Standing */

/** Stones that have been taken keep their places, so that the buttons do not move.
 * @param {number} pile @param {number} left */
const stones = (pile, left) =>
  html`<div id="stones" aria-hidden="true">${Array.from({ length: pile }, (_, at) => html`<i class=${at < left ? 'stone' : 'taken'}></i>`)}</div>`;

/** @param {Ui} ui @param {Match} match */
function setUp({ say, send }, { pile }) {
  /** @param {{ target: HTMLInputElement }} event */
  const onInput = ({ target }) => send({ type: 'newMatch', pile: target.valueAsNumber });
  /** @param {Side} first */
  const start = (first) => () => send({ type: 'startMatch', first });
  return html`<label id="pile" class="row">${say('match.pile')}
      <input type="range" min="1" max=${LARGEST_PILE} .value=${`${pile}`} @input=${onInput}>
      <strong aria-hidden="true">${pile}</strong></label>
    ${stones(pile, pile)}
    <p id="moves" class="row">${button(say('match.youStart'), start('you'), { id: 'you-start' })}
      ${button(say('match.codeStarts'), start('code'), { id: 'code-starts' })}</p>`;
}

/** Her last move, and the code's reply. @param {Match} match @param {Standing} standing */
function lastTurns({ pile, turns }, { truth }) {
  let left = pile;
  const said = turns.map(({ side, take, isForced }) => {
    const n = left;
    left -= take;
    if (!isForced) return message(`match.${side}Took`, { take, n });
    return message(truth.isWinning(n) ? 'match.forcedWrongly' : 'match.forced', { take, n });
  });
  return said.slice(turns.at(-1)?.side === 'code' ? -2 : -1);
}

/** @param {Match} match @param {Standing} standing */
function statusOf({ first, turns, job, fault }, { left: count, mover, winner }) {
  if (winner) {
    const isHers = (first === 'you') === (turns.length % 2 === 0);
    const ending = message(isHers ? 'match.youAreStuck' : 'match.codeIsStuck');
    return message(winner === 'you' ? 'match.youWin' : 'match.codeWins', { ending });
  }
  if (fault) return message('match.fault');
  const left = message('match.left', { count });
  if (mover === 'you') return message('match.yourTurn', { left });
  return message(job ? 'match.thinking' : 'match.stopped', { left });
}

/** @param {Ui} ui @param {Result} fault */
function faultOf({ say }, { verdict, obstacle }) {
  const error = verdict?.error ?? obstacle?.detail;
  return html`${paragraph(say, (verdict ?? obstacle)?.headline)}
    ${error && html`<p class="error"><code>${error}</code></p>`}
    ${paragraph(say, verdict?.failure ? verdict.advice : (verdict?.reason ?? obstacle?.note))}`;
}

/** @param {Ui} ui @param {Match} match @param {Standing} standing */
function choices({ say, send }, { job, fault }, { mover, moves }) {
  if (job) return button(say('practice.stop'), () => send({ type: 'stop' }));
  if (mover === 'you')
    return moves.map((take) =>
      button(say('match.take', { take }), () => send({ type: 'take', take }), { look: 'take' }),
    );
  if (mover && !fault?.verdict)
    return button(say('match.askAgain'), () => send({ type: 'askCode' }), { id: 'ask-code' });
}

/** @param {Ui} ui @param {Match} match @param {Standing} standing */
function play(ui, match, standing) {
  const { say, send } = ui;
  return html`${stones(match.pile, standing.left)}
    <p id="moves" class="row">${choices(ui, match, standing)}
      ${button(say('match.again'), () => send({ type: 'newMatch' }), { id: 'new-match', look: 'quiet' })}</p>
    <div id="turns" class="stack" role="status">
      <p id="standing">${worded(say, statusOf(match, standing))}</p>
      ${paragraph(say, match.progress?.headline, 'aside')}
      ${match.fault && faultOf(ui, match.fault)}
      <p class="aside">${lastTurns(match, standing).map(say.text).join(' ')}</p>
    </div>`;
}

/** @param {Ui} ui */
export function matchPanel(ui) {
  const { state, say } = ui;
  const { match } = state.result;
  if (!match) return;
  const standing = standingOf(match, state.place.task.exercise.rules);
  return html`<section id="match" class="panel stack" aria-labelledby="match-title">
    <h2 id="match-title">${say('match.title')}</h2>
    ${isStale(state) ? paragraph(say, message('match.stale'), 'advice') : nothing}
    <fieldset class="stack" ?disabled=${isStale(state)}>
      ${match.first ? play(ui, match, standing) : setUp(ui, match)}
    </fieldset>
  </section>`;
}
