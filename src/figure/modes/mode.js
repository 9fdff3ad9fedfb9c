// What a mode tells the rest of the figure, which knows no mode by name.

/** @import { Message, Words } from '../../text/speaker.js' */
/** @import { SettingsWith } from '../attributes/common.js' */
/** @import { Attributes, Declarations } from '../attributes/kinds.js' */
/** @import { Conflict, Problem } from '../attributes/problems.js' */
/** @import { Action, Picture, Size } from '../drawing/picture.js' */
/** @import { Emit } from '../events.js' */
/** @import { Plan } from '../work/needs.js' */
/** @import { Viewport } from './grid.js' */

/**
 * @typedef {object} Scene The facts that a mode shows. Each mode adds its own.
 * @property {SettingsWith} settings
 * @property {Problem[]} problems Those that show only once the data is in.
 *
 * @typedef {object} Hand What the reader's hand is on, in any mode. It goes with the picture.
 * @property {number | null} hover The move under the pointer.
 * @property {number | null} page An item on the page of moves that the reader has turned to.
 * @property {string} digits A move that is being typed.
 */

/**
 * @typedef {object} Page The one that the figure is on.
 * @property {string} address
 * @property {string[][]} query The parameters that tell it from other pages with the same path.
 * @property {boolean} isOpening Otherwise the figure has been there a while, and is looking again.
 * @property {boolean} isInAddress Whether the page keeps this figure's attributes in its address.
 * @property {Attributes} attributes This figure's.
 * @property {() => { figures: Attributes[], index: number }} figures Those of each figure, in order,
 *   with the answers that its tag had, and this one's place among them.
 * @property {(key: string) => string | null} recall What was saved there.
 *
 * @typedef {object} Saved
 * @property {string} key
 * @property {Attributes | null} own The reader's work. With none, whatever the figure shows is hers.
 * @property {string} [spentAddress] The page's, once the reader has gone on from the link's work.
 *
 * @typedef {object} Arrival
 * @property {Saved} [saved]
 * @property {Attributes} [changes]
 * @property {Problem} [problem]
 * @property {string} [address] In place of the page's, which holds work that is out of date.
 * @property {boolean} [isWanted] It is what the reader came for, and is scrolled into view.
 *
 * @typedef {object} Saving How the browser saves a mode's work.
 * @property {(attributes: Attributes) => string | undefined} subjectOf What the work is about.
 * @property {(attributes: Attributes) => Attributes} workIn
 * @property {(page: Page, followsOwn: boolean) => Arrival} arrive Takes up the reader's work, or a
 *   link's. A figure that `followsOwn` has been showing hers.
 *
 * @typedef {Picture & { caption: Message }} Printout
 */

/** What a link need not carry, because it lasts only while the reader is there.
 * @template [Own={}] @typedef {Hand & Own} Passing */

/** @template [Own={}] @typedef {{ passing: Passing<Own>, viewport: Viewport, saved?: Saved | null }} Circumstances */

/**
 * @template [Own={}]
 * @typedef {object} Reaction
 * @property {Attributes} [changes]
 * @property {boolean} [transient] It is one of a quick run, such as playback.
 * @property {Partial<Passing<Own>>} [passing]
 * @property {Emit[]} [emits]
 * @property {Message} [refusal]
 */

/** What the reader can do, by name. A grid's click is `pick`, and a typed number is `take`.
 * @template Shown @template [Own={}]
 * @typedef {Record<string, (scene: Shown, value: any, at: Circumstances<Own>) => Reaction<Own>>} Actions */

/** The name of one of a mode's actions, with the value that it takes.
 * @template {Actions<any, any>} Named
 * @typedef {{ [Name in keyof Named & string]: Parameters<Named[Name]> extends [any, infer Value, ...any]
 *   ? void extends Value ? [name: Name] : [name: Name, value: Value] : [name: Name] }[keyof Named & string]} ActionOf */

/**
 * @template {Scene} Shown
 * @template {Actions<Shown, Own>} Named
 * @template [Own={}]
 * @typedef {object} Mode
 * @property {Declarations} attributes Those that it heeds, beyond the ones that all modes do.
 * @property {Words} words In English. The section of the mode's name has its `name` and `keys`.
 * @property {Partial<Own>} [passing] At rest. It goes back to that when the question changes.
 * @property {Partial<Own>} [preferences] Passing things that outlast the question.
 * @property {string} [asksFor] The attribute whose field stands beside the verdict, if that is not `n`.
 * @property {number} [defaultN] In place of the usual one.
 * @property {(settings: Shown['settings'], attributes: Attributes) => Attributes} [enter] What to
 *   change as the reader comes from another mode.
 * @property {boolean} [keepsGame] Once the reader has made progress here, her pile and rules wait for
 *   her too, whatever she chooses in other modes.
 * @property {Saving} [saving]
 * @property {(settings: Shown['settings']) => Conflict | undefined} [conflictIn] Returns why
 *   settings that are each fine alone have no answer together. The figure then says so, and draws nothing.
 * @property {(settings: Shown['settings']) => number | undefined} [lastCell] Of its grid, if it
 *   has one, so that a file too large to draw is refused before the work.
 * @property {(settings: Shown['settings']) => Plan} plan What to compute. Call the outcomes `table`,
 *   or for several piles `judge`: if they cannot be had, the figure then says why, and makes no scene.
 * @property {(settings: Shown['settings'], data: any) => Shown} scene `data` has the plan's results.
 * @property {(scene: Shown) => Message} headline The status, at the top.
 * @property {(scene: Shown) => Message} [caption] For a picture on its own; by default the headline.
 * @property {(scene: Shown, passing: Passing<Own>) => Picture} picture A grid, or a drawing.
 * @property {(scene: Shown) => Picture | undefined} [printed] In place of that, on paper or in a file.
 * @property {(settings: Shown['settings'], frame?: Size) => Printout | undefined} [worksheet] In place
 *   of both, with no wait for the plan. `frame` is the size of an iframe that is being printed.
 * @property {(scene: Shown, passing: Passing<Own>) => number[]} [typable] The moves that may be
 *   typed now. Digits that could go on to one of them wait for Enter.
 * @property {Named} actions What its view, its keys and clicks on its picture can do.
 * @property {(scene: Shown) => Record<string, ActionOf<Named>>} keys By `event.key`, with letters in
 *   lower case.
 * @property {(scene: Shown, passing: Passing<Own>) => { ms: number, reaction(): Reaction<Own> } | undefined} [timer]
 *   What happens by itself, and how soon. It always counts as transient.
 */

/** As the rest of the figure sees it.
 * @typedef {Omit<Mode<any, Actions<any, any>, any>, 'keys'> & { keys(scene: any): Record<string, Action> }} AnyMode */

/** @type {Hand} */
export const EMPTY_HAND = { hover: null, page: null, digits: '' };
