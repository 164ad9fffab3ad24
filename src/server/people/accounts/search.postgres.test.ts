import { expect } from 'vitest'
import { siteForFile, testOnPostgres as test } from '#testing/site.ts'
import { searchPlayers } from './search.ts'

const site = siteForFile()

test('a search among 100,000 players reads indexes, and never the whole table', async () => {
  await site.sql(`
    insert into users (assemble_id, email, username, username_key, search_name, created_at)
    select 'A' || n, n || '@example.com', name, name, name, now()
    from generate_series(1, 100000) n, concat(
      (array['pro', 'dark', 'toxic', 'ghost', 'royal', 'mr', 'its', 'op', 'शक्ति', 'வீரன்'])[1 + n % 10],
      (array['gamer', 'king', 'sniper', 'rahul', 'queen', 'devil', 'yt'])[1 + n % 7], n) name`)
  await site.sql('vacuum analyze users')

  for (const text of ['ToxicSniper', 'sniper4', 'op', 'z', 'शक्ति', 'A77777', 'nobody']) {
    const { sql, params } = searchPlayers(site.ctx.db, text).toSQL()
    const plan = (await site.sql(`explain ${sql}`, params)).map((row) => row['QUERY PLAN']).join('\n')
    expect([text, plan]).toEqual([text, expect.stringMatching(/^(?!.*Seq Scan).*Index Scan on users_by_letter_pairs/s)])
  }
  expect(await searchPlayers(site.ctx.db, 'sniper4')).toHaveLength(20)
})
