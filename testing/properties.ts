import fc from 'fast-check'

/** Checks a property on the same inputs every run. */
export function forAll(...arbitrariesThenCheck) {
  const check = arbitrariesThenCheck.pop()
  const property = fc.property(...arbitrariesThenCheck, (...values) => void check(...values))
  fc.assert(property, { seed: 20_270_126, numRuns: 200 })
}
