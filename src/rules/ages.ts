/** Someone younger needs a guardian's consent. */
export const ADULT_AGE = 18

export const isUnderAge = (age: number | null): age is number => age !== null && age < ADULT_AGE

/** Someone who has given an age under 18 stays a minor until they are sure to be 18, whatever age they type later. */
export const isMinor = ({ age, minorUntil }: { age: number | null; minorUntil: Date | string | null }) =>
  isUnderAge(age) || minorUntil !== null
