import { and, eq } from 'drizzle-orm'
import type { Answer } from '#contract/admission.ts'
import { entries, formsWhere, notLapsed } from '#hosting/entries/index.ts'
import type { Tournament } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import type { Cell } from '#platform/spreadsheets.ts'
import type { Id } from '#rules/ids.ts'
import { consolePath } from '#rules/paths.ts'

/** An answer stays under its question as that was asked, also once it is reworded. Sheets spell one heading in many ways. */
const columnOf = ({ key, label }: Pick<Answer, 'key' | 'label'>) => (key.startsWith('sheet:') ? key : `${key} ${label}`)

/** The last columns of the entries export: the captain's contact, each question, then earlier ones and those of sheets. */
export async function formColumns(db: Db, tournament: Tournament, { now, origin }: { now: Date; origin: string }) {
  const forms = await formsWhere(db, and(eq(entries.tournamentId, tournament.id), notLapsed(now)))
  const headings = new Map(tournament.questions.map((question) => [columnOf(question), question.label]))
  for (const answer of [...forms.values()].flatMap(({ answers }) => answers)) {
    const column = columnOf(answer)
    if (!headings.has(column)) headings.set(column, answer.label)
  }

  /** A picture is private, so its cell leads to the console, which asks who is looking. */
  function cellOf({ kind, value }: Answer): Cell {
    return kind === 'image' ? `${origin}${consolePath(tournament.id, 'entries')}&picture=${value}` : value
  }

  function cellsOf(entryId: Id<'entry'>): Cell[] {
    const { phone = null, email = null, answers = [] } = forms.get(entryId) ?? {}
    const cells = new Map(answers.map((answer) => [columnOf(answer), cellOf(answer)]))
    return [phone, email, ...[...headings.keys()].map((key) => cells.get(key) ?? null)]
  }

  return { headings: ['Phone', 'Email', ...headings.values()], cellsOf }
}
