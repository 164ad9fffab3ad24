export const PASSWORD_LENGTH = { least: 8, most: 128 }

const CLASSES = [/\p{L}/u, /\p{N}/u, /[^\p{L}\p{N}\p{M}]/u]

/** Two of letters, digits and symbols. */
export function mixesClasses(password: string): boolean {
  return CLASSES.filter((pattern) => pattern.test(password)).length >= 2
}
