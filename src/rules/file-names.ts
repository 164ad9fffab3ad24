import { foldName } from './names.ts'

const MOST_CHARACTERS = 48

/** A name as a download can carry it: without decoration, and in its own script. Empty where it has no letters. */
export function fileNameOf(name: string): string {
  const words = name.split(/[\s_-]+/).map((word) => foldName(word).replace(/[^\p{L}\p{M}\p{N}]/gu, ''))
  const characters = [...words.filter(Boolean).join('-')]
  return characters.slice(0, MOST_CHARACTERS).join('').replace(/-$/, '')
}
