import { api, isRefusal } from './api.ts'
import { onUserChange, setUnsentLogouts, unsentLogouts } from './session.ts'

const RETRY_MS = 15_000

async function send(logoutKey: string): Promise<void> {
  try {
    await api('POST /user/logoutByKey', { body: { logoutKey } })
  } catch (error) {
    if (!isRefusal('session_expired', error)) return
  }
  setUnsentLogouts(unsentLogouts().filter((key) => key !== logoutKey))
}

/** Tells the server of each logout: at once, and again until it has heard. */
export function keepSendingLogouts(): void {
  const sendAll = () => void Promise.all(unsentLogouts().map(send))
  sendAll()
  onUserChange(sendAll)
  addEventListener('online', sendAll)
  setInterval(sendAll, RETRY_MS)
}
