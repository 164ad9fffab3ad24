import type { Db } from '../db/db.ts'

export const JOBS_TABLE = 'pgboss.job'

/** Every table with its schema, quoted where it has to be, each after those that it refers to. A deferred key can wait. */
export async function tablesOf(db: Db): Promise<string[]> {
  const { rows } = await db.executeSql(`
    select format('public.%I', relname) as name, array(
      select format('public.%I', parent.relname) from pg_constraint join pg_class parent on parent.oid = confrelid
      where conrelid = own.oid and confrelid <> own.oid and not condeferred) as parents
    from pg_class own
    where relnamespace = 'public'::regnamespace and relkind = 'r'
      and not exists (select from pg_depend where objid = own.oid and deptype = 'e')
    order by relname collate "C"`)
  const parentsOf = new Map((rows as { name: string; parents: string[] }[]).map(({ name, parents }) => [name, parents]))
  const withParents = (name: string): string[] => [...(parentsOf.get(name) ?? []).flatMap(withParents), name]
  return [...new Set([...parentsOf.keys()].flatMap(withParents))]
}

export async function sequencesOf(db: Db): Promise<Record<string, number>> {
  const { rows } = await db.executeSql(`
    select format('public.%I', sequencename) as name, last_value::float8 as last from pg_sequences
    where schemaname = 'public' and last_value is not null order by sequencename collate "C"`)
  return Object.fromEntries((rows as { name: string; last: number }[]).map(({ name, last }) => [name, last]))
}
