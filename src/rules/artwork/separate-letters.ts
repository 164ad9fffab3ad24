/** Indian scripts join their letters, and spacing would tear them apart. */
const UNJOINED = /^[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{Script=Common}]*$/u

export const hasSeparateLetters = (text: string) => UNJOINED.test(text)
