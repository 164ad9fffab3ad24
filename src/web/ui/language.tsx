import { createElement, Fragment, type ReactNode } from 'react'
import { filled, type Values, type Words } from '#rules/messages.ts'
import { createReader, ENGLISH } from '#rules/reader.ts'

/** The app is built once for each language, so this never changes while a page is open. */
export const LANGUAGE: string = import.meta.env.LANGUAGE ?? ENGLISH

const reader = /* @__PURE__ */ createReader(LANGUAGE)

/** For `Intl`. */
export const LOCALE = reader.locale

/** Puts what a rule or a schema gave into the page's language. */
/* @__NO_SIDE_EFFECTS__ */
export function say(words: Words): string {
  return reader.say(words)
}

/** `msg`, said at once. */
/* @__NO_SIDE_EFFECTS__ */
export function t(key: string, values?: Values): string {
  return reader.say(filled(key, values))
}

type RichValue = ReactNode | ((text: ReactNode) => ReactNode)

const together = (parts: ReactNode) => createElement(Fragment, null, ...[parts].flat())

/** A sentence with elements in it: `{time}` takes an element, and `<link>text</link>` a function that wraps the text. */
export function rich(key: string, values: Record<string, RichValue>): ReactNode {
  const wrapping = Object.entries(values).map(([name, value]) => {
    return [name, typeof value === 'function' ? (parts: ReactNode) => value(together(parts)) : value]
  })
  return together(reader.format<ReactNode>(key, Object.fromEntries(wrapping)))
}
