import type { CallParts } from './base.ts'
import type { FirstAnswer, FirstCall, SiteFacts } from './site.ts'

// What passes between the server and the app that it renders a page with.

export interface PageToRender {
  /** The path and the query. */
  address: string
  site: SiteFacts
  /** In milliseconds. */
  now: number
  /** Makes a call as a visitor would. It gives nothing where there is no answer for a visitor. */
  ask(name: string, input: CallParts): Promise<unknown>
  /** What the page asked for when it was last rendered. With these in hand, it takes one pass. */
  likelyCalls: FirstCall[]
}

export interface RenderedPage {
  markup: string
  answers: FirstAnswer[]
  /** The source files of the code that it loaded on the way, from the package's root. */
  modules: string[]
}

export type RenderPage = (page: PageToRender) => Promise<RenderedPage>

/** Names a page's language in its address, for those who send none: a search engine, a chat app, an embed's host. */
export const LANGUAGE_PARAM = 'lang'

/** Carries the page to come back to, where "Log in" is pressed before the page's script has come. */
export const RETURN_PARAM = 'from'

/** The entry of a page's `Server-Timing` that repeats its `Date`. */
export const DATE_TIMING = 'date'
