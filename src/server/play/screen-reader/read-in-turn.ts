import { Refusal } from '#contract/refusals.ts'
import { reencodeInTurn, SCREEN_SIZE } from '#people/images/index.ts'
import { inChild, TooHeavy } from '#platform/children.ts'
import { SPARE_CORES } from '#platform/threads.ts'
import { createWorkQueue } from '#platform/work-queue.ts'
import type { Card } from '#rules/screens/cards.ts'
import type readPage from './read-page.child.ts'

const throughQueue = createWorkQueue({ atOnce: SPARE_CORES, mostWaiting: 16, refusal: 'busy' })
const readInChild = inChild<typeof readPage>('play/screen-reader/read-page')

/** The cards on a page that has been cleaned as uploads are, or none if it shows no result screen. */
export async function readPageInTurn(webp: Uint8Array): Promise<Card[]> {
  try {
    return await throughQueue(() => readInChild(webp))
  } catch (error) {
    if (error instanceof TooHeavy) throw new Refusal('screens_too_heavy')
    throw error
  }
}

/** The same for any picture. It is cleaned first, so that it reads the same whether or not it is kept. */
export async function readPictureAt(path: string): Promise<Card[]> {
  return readPageInTurn(await reencodeInTurn(path, SCREEN_SIZE))
}
