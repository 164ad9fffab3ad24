import { expect, test } from 'vitest'
import { lobbiesOf, startSeries } from '#testing/scrims.ts'
import { siteForFile } from '#testing/site.ts'
import { published } from '#testing/story.ts'

const site = siteForFile()

test('the database refuses a scrim without its lobby, and a lobby that is no scrim or is of another series', async () => {
  const series = await startSeries(site)
  const other = await startSeries(site)
  const [scrim] = await lobbiesOf(series)
  const cup = await published(site)
  const mark = ({ _id }, seriesId) => site.sql('update tournaments set series_id = $2 where id = $1', [_id, seriesId])

  await expect(mark(cup, series._id)).rejects.toThrow('tournaments_scrim_has_lobby')
  await expect(mark(scrim, null)).rejects.toThrow('scrim_lobbies_tournament')
  await expect(mark(scrim, other._id)).rejects.toThrow('scrim_lobbies_tournament')
  const removal = site.sql('delete from scrim_lobbies where tournament_id = $1', [scrim._id])
  await expect(removal).rejects.toThrow('tournaments_scrim_has_lobby')
})
