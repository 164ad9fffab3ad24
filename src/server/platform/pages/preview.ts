import type { CallParts } from '#contract/base.ts'
import type { CallName, Wire } from '#contract/calls.ts'
import type { Words } from '#rules/messages.ts'
import type { Reader } from '#rules/reader.ts'

/** What a chat app or a search engine shows for a link, and how much of its page the server makes. */
export interface Preview {
  title: Words
  description: Words
  /** The page's public address. Chat apps keep it and show it, so it holds no code from the link. */
  path: string
  /** A path on this site. */
  image: string
  /** Asks search engines to leave the page out. */
  noindex?: boolean
  /** What the page is about, in the terms of schema.org. */
  subject?: object
  /**
   * - `page`: its markup and its answers, shared between visitors.
   * - `frame`: its markup before any answer, where the answers are one person's.
   * - `answers`: its answers alone, for a form, which would lose what was typed before its script came.
   *
   * Each of these names the page's code too. Without one, the browser does it all.
   */
  renders?: 'page' | 'frame' | 'answers'
  /** The address to render, for one that would only lead a visitor to sign-in. */
  rendersAs?: string
}

/** Makes a call as a visitor would. */
export type Ask = <Name extends CallName>(name: Name, input: CallParts) => Promise<Wire<Name>>

export type Previews = (url: URL, ask: Ask, reader: Reader) => Promise<Preview | undefined>
