import { englishOf } from '#rules/reader.ts'
import type { Use } from './find.ts'
import { placeholdersOf, valueNamesOf } from './placeholders.ts'

function orSyntaxFault(check: () => string | undefined): string | undefined {
  try {
    return check()
  } catch (error) {
    return `is not valid ICU syntax (${(error as Error).message})`
  }
}

/** Where a message is given other values than it takes. */
export function findSourceFaults(uses: Use[]): string[] {
  return uses.flatMap(({ key, marker, file, valueNames }) => {
    const fault = orSyntaxFault(() => {
      const taken = valueNamesOf(englishOf(key)).join(', ')
      const given = valueNames.toSorted().join(', ')
      return marker === 'template' || taken === given ? undefined : `takes [${taken}] and is given [${given}]`
    })
    return fault ? [`${file}: "${key}" ${fault}`] : []
  })
}

export function findTranslationFault(key: string, translation: string | undefined): string | undefined {
  if (!translation) return 'is not translated'
  return orSyntaxFault(() => {
    const wanted = placeholdersOf(englishOf(key)).join(' ')
    const found = placeholdersOf(translation).join(' ')
    return wanted === found ? undefined : `has [${wanted}], and its translation has [${found}]`
  })
}

/** What is missing from a catalogue, does not match its English, or is no longer used. */
export function findCatalogueFaults(uses: Use[], catalogue: Map<string, string>): string[] {
  const keys = new Set(uses.map(({ key }) => key))
  const ofUsed = [...keys].flatMap((key) => {
    const fault = findTranslationFault(key, catalogue.get(key))
    return fault ? [`"${key}" ${fault}`] : []
  })
  const unused = [...catalogue.keys()].filter((key) => !keys.has(key))
  return [...ofUsed, ...unused.map((key) => `"${key}" is no longer used`)]
}
