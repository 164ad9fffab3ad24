import { notFound } from '#contract/not-found.ts'
import type { Db } from '#platform/db/db.ts'
import type { SubjectKind } from '#rules/moderation.ts'
import { organizationSource } from './organizations.ts'
import { playerSource } from './players.ts'
import { seasonSource } from './seasons.ts'
import type { Subject, SubjectSource } from './subject.ts'
import { teamSource } from './teams.ts'
import { seriesSource, tournamentSource } from './tournaments.ts'

export interface SubjectRef {
  kind: SubjectKind
  id: string
}

export const SOURCES: Record<SubjectKind, SubjectSource> = {
  player: playerSource,
  team: teamSource,
  organization: organizationSource,
  tournament: tournamentSource,
  series: seriesSource,
  season: seasonSource,
}

export const findSubject = (db: Db, { kind, id }: SubjectRef) => SOURCES[kind].read(db, id)

export async function getSubject(db: Db, ref: SubjectRef): Promise<Subject> {
  const subject = await findSubject(db, ref)
  if (!subject) throw notFound(ref.kind)
  return subject
}
