// Lets a test run a page's timers now instead of waiting for them. Playwright's clock would also move the page's date
// away from the server's, and time out the calls that are under way.

/** Runs in the page before its own scripts, and keeps a list of the timers that are pending. */
export function trackTimers() {
  const { setTimeout, setInterval, clearTimeout } = window
  const pending = new Map()
  window.pendingTimers = pending

  window.setTimeout = (callback, ms = 0, ...values) => {
    function run() {
      window.clearTimeout(id)
      callback(...values)
    }
    const id = setTimeout(run, ms)
    pending.set(id, { kind: 'timeout', ms, run })
    return id
  }
  window.setInterval = (callback, ms = 0, ...values) => {
    const run = () => callback(...values)
    const id = setInterval(run, ms)
    pending.set(id, { kind: 'interval', ms, run })
    return id
  }
  window.clearTimeout = (id) => {
    pending.delete(id)
    clearTimeout(id)
  }
  window.clearInterval = window.clearTimeout
}

function runTimers(page, kind, seconds) {
  return page.evaluate(
    ({ kind, longestMs }) => {
      for (const [id, timer] of [...window.pendingTimers]) {
        const isCleared = !window.pendingTimers.has(id)
        if (!isCleared && timer.kind === kind && timer.ms <= longestMs) timer.run()
      }
    },
    { kind, longestMs: seconds * 1000 },
  )
}

/** Ends now each of the page's waits that was set for at most `seconds`. */
export const runTimeouts = (page, { seconds }) => runTimers(page, 'timeout', seconds)

/** Does now, once, what the page does every `seconds` or more often, such as asking for what no event announces. */
export const runIntervals = (page, { seconds }) => runTimers(page, 'interval', seconds)
