import { randomUUID } from 'node:crypto'
import { open, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import { between } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Tournament } from '#hosting/tournaments/index.ts'
import { inChild, TooHeavy } from '#platform/children.ts'
import type { Context } from '#platform/context.ts'
import { inSnapshot } from '#platform/db/db.ts'
import { inThread } from '#platform/threads.ts'
import { createWorkQueue } from '#platform/work-queue.ts'
import { placements } from '#play/placements/index.ts'
import type { Id } from '#rules/ids.ts'
import type drawAll from './draw-all.child.ts'
import type drawOne from './draw-one.thread.ts'
import type { Printing } from './draw-pages.ts'
import { getFinishedTournament, holdersOf } from './holders.ts'
import { issue } from './issue.ts'
import { readOccasion } from './occasion.ts'
import { checkCertificate } from './vouch.ts'

/** Requests are served between two reads. */
const ENTRIES_AT_A_TIME = 100

const drawInThread = inThread<typeof drawOne>('publishing/certificates/draw-one')
const drawInChild = inChild<typeof drawAll>('publishing/certificates/draw-all')
/** A whole event asks as it finishes, and the threads are also for the organizers' images. */
const throughSingleQueue = createWorkQueue({ atOnce: 2, mostWaiting: 200, refusal: 'busy' })
const throughWholeQueue = createWorkQueue({ atOnce: 1, mostWaiting: 4, refusal: 'busy' })

export async function fileOfOne(
  ctx: Context,
  typedCode: string,
  language: string,
): Promise<{ slug: string; file: Buffer }> {
  const { state, today, code, tournament } = await inSnapshot(ctx.db, (db) => checkCertificate(db, typedCode))
  if (state !== 'valid' || !today) throw new Refusal('certificate_outdated')
  const drawn = await throughSingleQueue(async () => {
    const occasion = await readOccasion(ctx.db, tournament, ctx.origin)
    return drawInThread({ language, occasion, pages: [{ code, statement: today }] })
  })
  return { slug: tournament.slug, file: Buffer.from(drawn) }
}

async function issueAll(ctx: Context, tournament: Tournament, onlyPlaces: boolean): Promise<Printing['pages']> {
  const pages: Printing['pages'] = []
  for (let first = 1; first <= (tournament.placedEntries ?? 0); first += ENTRIES_AT_A_TIME) {
    const inPart = between(placements.position, first, first + ENTRIES_AT_A_TIME - 1)
    const holders = await holdersOf(ctx.db, tournament, inPart)
    const wanted = holders.filter(({ statement }) => !onlyPlaces || statement.place !== null)
    for (const { code, statement } of await issue(ctx, wanted)) pages.push({ code, statement })
  }
  // A reopening meanwhile would have left some out.
  await getFinishedTournament(ctx, tournament.id)
  if (pages.length === 0) throw new Refusal('certificates_none')
  return pages
}

/** The file has left the disk's listing by the time that it is read, so a download that breaks leaves nothing behind. */
async function drawToStream(printing: Printing): Promise<Readable> {
  const path = join(tmpdir(), `assemble-certificates-${randomUUID()}.pdf`)
  try {
    await drawInChild({ ...printing, path })
    const file = await open(path)
    return file.createReadStream()
  } catch (error) {
    throw error instanceof TooHeavy ? new Refusal('certificates_too_many') : error
  } finally {
    await rm(path, { force: true })
  }
}

export async function fileOfAll(ctx: Context, id: Id<'tournament'>, onlyPlaces: boolean, language: string) {
  const { slug } = await getFinishedTournament(ctx, id)
  const file = await throughWholeQueue(async () => {
    const tournament = await getFinishedTournament(ctx, id)
    const pages = await issueAll(ctx, tournament, onlyPlaces)
    const occasion = await readOccasion(ctx.db, tournament, ctx.origin)
    return drawToStream({ language, occasion, pages })
  })
  return { slug, file }
}
