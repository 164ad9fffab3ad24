/** Whether `work` ends in time, well or badly. An answer that came while this process was busy is not late. */
export function endsWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    // Timers run before sockets are read, and immediates after.
    const timer = setTimeout(() => setImmediate(resolve, false), ms)
    function end(): void {
      clearTimeout(timer)
      resolve(true)
    }
    work.then(end, end)
  })
}
