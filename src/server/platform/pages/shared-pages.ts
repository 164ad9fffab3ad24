import type { FastifyInstance } from 'fastify'
import { LRUCache } from 'lru-cache'
import type { Context } from '../context.ts'
import { isRead } from '../http/request-kinds.ts'
import { sharedReads } from '../share-read.ts'
import type { MadePage } from './make-page.ts'

/** For what nothing tells this process of: the clock, and another process's writes that no open page follows. */
const TRUSTED_MS = 1000
const MOST_BYTES = 32_000_000

interface Kept {
  page: MadePage
  checkedAt: number
  /** How many changes there had been when its check began. */
  changes: number
}

/**
 * Visitors share a page until its data changes. After anything that may have changed it, the next visitor has it made
 * from the earlier one, which renders nothing unless an answer differs. Those who come meanwhile share that work.
 */
export function createSharedPages(app: FastifyInstance, ctx: Context) {
  const kept = new LRUCache<string, Kept>({
    maxSize: MOST_BYTES,
    // With the answers that it was made from, and its compressed copies.
    sizeCalculation: ({ page }) => 2 * page.html.bytes.length,
  })
  let changes = 0
  const noteChange = () => void changes++
  ctx.events.subscribe({ onChange: noteChange, onGap: noteChange })
  app.addHook('onSend', (request, _reply, _payload, next) => {
    if (!isRead(request)) noteChange()
    next()
  })

  function trusted(key: string): MadePage | undefined {
    const found = kept.get(key)
    if (found?.changes !== changes) return undefined
    return Math.abs(ctx.clock().getTime() - found.checkedAt) < TRUSTED_MS ? found.page : undefined
  }

  function check(key: string, make: (earlier?: MadePage) => Promise<MadePage>): Promise<MadePage> {
    return sharedReads(ctx)(`page ${key}`, async () => {
      const justMade = trusted(key)
      if (justMade) return justMade
      const start = { changes, checkedAt: ctx.clock().getTime() }
      const page = await make(kept.get(key)?.page)
      if (page.isShared) kept.set(key, { page, ...start })
      else kept.delete(key)
      return page
    })
  }

  return { trusted, check }
}
