import { createHash } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import { findImage } from '#people/images/index.ts'
import type { Db } from '#platform/db/db.ts'
import type { DrawnImage } from '#platform/drawing.ts'
import { inThread } from '#platform/threads.ts'
import type { Card } from '#rules/cards.ts'
import type { CardUse, default as drawCardImage } from './draw-card.thread.ts'

const MOST_KEPT_BYTES = 32 * 1024 * 1024

const drawInThread = inThread<typeof drawCardImage>('publishing/careers/draw-card')

/** Draws a card once for each state of what is on it. Those who ask together share the drawing. */
export function createCardCache(db: Db) {
  const cache = new LRUCache<string, DrawnImage, { card: Card; use: CardUse }>({
    maxSize: MOST_KEPT_BYTES,
    sizeCalculation: ({ png }) => png.length,
    async fetchMethod(_key, _stale, { context: { card, use } }) {
      const upload = await findImage(db, card.picture.url)
      return drawInThread({ card, use, upload })
    },
  })
  return async (card: Card, use: CardUse) => {
    const version = createHash('sha1')
      .update(JSON.stringify([card, use]))
      .digest('base64url')
    return { drawn: await cache.forceFetch(version, { context: { card, use } }), version }
  }
}
