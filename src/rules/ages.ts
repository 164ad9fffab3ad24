/** Someone younger needs a guardian's consent. */
export const ADULT_AGE = 18
