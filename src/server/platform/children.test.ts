import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { expect, onTestFinished, test, vi } from 'vitest'
import { inChild } from './children.ts'

test('under a low memory cap, a child starts only once the one before has ended', async () => {
  const cap = vi.spyOn(process, 'constrainedMemory').mockReturnValue(process.memoryUsage.rss() + 600e6)
  const steps = []
  function follow({ process: child }) {
    steps.push('start')
    child.once('exit', () => steps.push('end'))
  }
  subscribe('child_process', follow)
  onTestFinished(() => {
    unsubscribe('child_process', follow)
    cap.mockRestore()
  })
  const reencode = inChild('people/images/reencode')
  await Promise.all([1, 2].map(() => reencode({ path: import.meta.filename, size: { width: 9 } })))
  expect(steps).toEqual(['start', 'end', 'start', 'end'])
})
