import {
  isLiteralElement,
  isPluralElement,
  isPoundElement,
  isSelectElement,
  isTagElement,
  type MessageFormatElement,
  parse,
} from '@formatjs/icu-messageformat-parser'

function* eachPlaceholder(elements: MessageFormatElement[]): Generator<[name: string, kind: string]> {
  for (const element of elements) {
    if (isLiteralElement(element) || isPoundElement(element)) continue
    if (isTagElement(element)) {
      yield [element.value, `<${element.value}>`]
      yield* eachPlaceholder(element.children)
      continue
    }
    yield [element.value, `{${element.value}}`]
    if (!isPluralElement(element) && !isSelectElement(element)) continue
    for (const [choice, option] of Object.entries(element.options)) {
      // Which plural forms there are is the language's own affair, but a translation has to keep every choice.
      if (isSelectElement(element)) yield [element.value, `{${element.value}: ${choice}}`]
      yield* eachPlaceholder(option.value)
    }
  }
}

const sorted = (texts: string[]) => [...new Set(texts)].sort()

/** The names of the values that a message takes. Throws if it is not valid ICU syntax. */
export function valueNamesOf(message: string): string[] {
  return sorted([...eachPlaceholder(parse(message))].map(([name]) => name))
}

/** What a translation has to have too: each value, tag and choice. */
export function placeholdersOf(message: string): string[] {
  return sorted([...eachPlaceholder(parse(message))].map(([, kind]) => kind))
}
