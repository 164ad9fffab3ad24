import { availableParallelism } from 'node:os'
import { rooms, rush, standings } from './bursts.ts'
import { fill, PLAYERS, TOURNAMENTS } from './data.ts'
import { evening, eveningOnTwo } from './evening.ts'
import { jams } from './jams.ts'
import { judge } from './measure.ts'
import { overload } from './overload.ts'
import { pages } from './pages.ts'
import { scale } from './scale.ts'
import { withSite } from './site.ts'
import { strain } from './strain.ts'
import { memory, viewers } from './viewers.ts'

const PARTS = Object.entries({
  standings,
  rush,
  viewers,
  rooms,
  pages,
  memory,
  jams,
  strain,
  scale,
  overload,
  evening,
  eveningOnTwo,
})

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !PARTS.some(([known]) => known === name))
if (unknown) {
  console.error(`There is no benchmark called ${unknown}. There are: ${PARTS.map(([name]) => name).join(', ')}`)
  process.exit(1)
}

console.log(`Node ${process.versions.node} on ${availableParallelism()} cores.`)
console.log(
  `Filling PostgreSQL with ${PLAYERS.toLocaleString('en')} players and ${TOURNAMENTS.toLocaleString('en')} tournaments.\n`,
)
await withSite(fill, async (site) => {
  console.log('| Work | Assemble | Baseline | Ratio | Target | Verdict |\n|---|---|---|---|---|---|')
  for (const [name, measure] of PARTS) {
    if (asked.length > 0 && !asked.includes(name)) continue
    const figures = await measure(site)
    for (const { row, met } of figures.map(judge)) {
      console.log(row)
      if (!met) process.exitCode = 1
    }
  }
})
