export const PHONE_PREFIX = '+91'

/** Each Indian script has its ten digits at the same place in its block of 128 code points. */
const INDIC_DIGIT = /(?=\p{Nd})[\u0966-\u0def]/gu

/** Digits of any Indian keyboard as 0 to 9. */
export function plainDigits(text: string): string {
  return westernDigits(text.normalize('NFKC'))
}

/** The same for the digits of India's scripts alone, so that the rest of the text stays as it is, and where it is. */
export function westernDigits(text: string): string {
  return text.replace(INDIC_DIGIT, (digit) => String((digit.charCodeAt(0) - 0x66) % 0x80))
}

/** An Indian number, however it is typed, as `+919876543210`. A landline needs its area code. */
export function readPhoneOrLandline(text: string): string | undefined {
  const digits = plainDigits(text).replace(/[\s().\p{Pd}\p{Cf}]/gu, '')
  const national = /^(?:(?:\+|00|0)?91)?0?([1-9]\d{9})$/.exec(digits)?.[1]
  return national && PHONE_PREFIX + national
}

/** The same, for a mobile number only. */
export function readPhone(text: string): string | undefined {
  return readPhoneOrLandline(text)?.match(/^\+91[6-9].*/)?.[0]
}

/** The ten digits of a number that `readPhone` gave. */
export const nationalPart = (phone: string) => phone.slice(PHONE_PREFIX.length)

export const showPhone = (phone: string) => `${PHONE_PREFIX} ${nationalPart(phone).replace(/\d{5}/, '$& ')}`
