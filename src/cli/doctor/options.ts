import { isIP } from 'node:net'
import { z } from 'zod'
import { email, phone } from '#contract/contacts.ts'
import { faultOf } from '#contract/faults.ts'
import { fromDigits, wholeBetween } from '#contract/fields.ts'
import { inEnglish } from '#rules/reader.ts'

const LONGEST_TIMEOUT = 600

const doctorOptions = z.object({
  mail: email.optional(),
  sms: phone.optional(),
  dns: z.string().refine(isDnsServer, 'Give an IP address, such as 192.0.2.53 or 192.0.2.53:5353').optional(),
  timeout: fromDigits(wholeBetween(1, LONGEST_TIMEOUT, `Give whole seconds, from 1 to ${LONGEST_TIMEOUT}`)),
})

export type DoctorOptions = z.infer<typeof doctorOptions>

function isDnsServer(text: string): boolean {
  const [, address = text, port = '53'] = /^([\d.]+):(\d+)$/.exec(text) ?? []
  return isIP(address) > 0 && Number(port) >= 1 && Number(port) <= 65_535
}

/** Ends the process on a wrong one, before anything is sent. */
export function readOptions(given: unknown): DoctorOptions {
  const { data, error } = doctorOptions.safeParse(given)
  if (data) return data
  for (const issue of error.issues) console.error(`--${String(issue.path[0])}: ${inEnglish(faultOf(issue))}`)
  process.exit(1)
}
