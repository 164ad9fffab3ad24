import { api, type Input, isRefusal } from '#app/api.ts'
import type { CallName, Wire } from '#contract/calls.ts'
import { t } from '#ui/language.tsx'
import { deviceStore } from '#ui/storage.ts'

/** On the device, since the tab may be reloaded or discarded before the next try. */
const UNANSWERED_KEY = 'unansweredKey'
const UNSURE = t('We cannot reach Assemble, so we cannot tell if that was done. Check your connection and try again')

/**
 * Makes a call that uses up a code, a proof or a password. If no answer comes it asks once more, and it keeps the key
 * until a try succeeds. By that key the server gives the answer that was lost.
 */
export async function repeatableCall<Name extends CallName>(name: Name, input: Input<Name>): Promise<Wire<Name>> {
  const earlierKey = deviceStore.readText(UNANSWERED_KEY)
  const idempotencyKey = earlierKey ?? crypto.getRandomValues(new Uint32Array(4)).join('-')
  const send = () => api(name, { ...input, idempotencyKey })
  // Nothing can have reached the server, so a failure is sure.
  if (!earlierKey && !navigator.onLine) return send()

  deviceStore.writeText(UNANSWERED_KEY, idempotencyKey)
  try {
    const answer = await send().catch((error) => (isRefusal('no_answer', error) ? send() : Promise.reject(error)))
    deviceStore.writeText(UNANSWERED_KEY, undefined)
    return answer
  } catch (error) {
    throw isRefusal('no_answer', error) ? new Error(UNSURE) : error
  }
}
