// Text, tables, and the small classes that any view may use.
import { css } from './css.js';

export const text = css`
  *,
  ::after {
    box-sizing: border-box;
  }
  p,
  ol,
  pre {
    margin: 0;
  }
  ol {
    padding: 0;
    list-style: none;
  }
  small {
    font-size: var(--small);
    color: var(--muted);
  }
  a {
    color: var(--accent);
  }
  .title {
    font-weight: 600;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em;
  }
  .heading {
    justify-content: space-between;
    min-height: 1.7em;
    gap: 0 1em;
  }
  .scrolls {
    overflow: auto;
    scrollbar-width: thin;
  }
  /* For screen readers alone. */
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    padding: 0;
    overflow: hidden;
    clip-path: inset(50%);
  }

  /* Tables. On a page with no doctype they inherit neither font nor colour. */
  table {
    width: 100%;
    border-collapse: collapse;
    font: inherit;
    font-variant-numeric: tabular-nums;
    color: inherit;
  }
  th {
    font-size: var(--small);
    font-weight: 500;
    color: var(--muted);
    text-align: start;
  }
  th,
  td {
    padding: 0.1em 0.5em;
    border-bottom: 1px solid var(--faint);
  }
  tr.good {
    background: var(--tint);
    font-weight: 600;
  }
  @container (max-width: 52em) {
    th,
    td {
      padding-inline: 0.25em;
    }
  }
`;
