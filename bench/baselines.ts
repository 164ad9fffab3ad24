// What the product is measured against: the least that could do each job. Runs as a process of its own.
import { createServer, type ServerResponse } from 'node:http'
import Fastify from 'fastify'
import pg from 'pg'
import { addBareStreams } from './bare-streams.ts'

const { DATABASE_URL, FASTIFY_PORT, NODE_PORT } = process.env
const pool = new pg.Pool({ connectionString: DATABASE_URL, max: 10 })
await pool.query(`
  create table bare_events (id serial primary key, slots integer not null);
  create table bare_seats (event integer not null, player uuid not null, primary key (event, player));
  create table bare_rooms (player uuid primary key, room text not null, password text not null);
  insert into bare_rooms select id, '12345678', 'secret' from users;
  analyze bare_rooms`)

const app = Fastify()
app.get('/healthz', async () => ({}))

export interface Copy {
  path: string
  headers: Record<string, string>
  base64: string
}
const copies = new Map<string, { headers: Copy['headers']; bytes: Buffer }>()
app.put<{ Body: Copy }>('/copies', async ({ body: { path, headers, base64 } }) => {
  copies.set(path, { headers, bytes: Buffer.from(base64, 'base64') })
  return {}
})
const { rows: players } = await pool.query<{ player: string }>('select player from bare_rooms limit 10000')
let fetches = 0

async function roomOf(player?: string) {
  const { rows } = await pool.query('select room, password from bare_rooms where player = $1', [player])
  return { data: rows }
}

// Any call of the API that has no copy is one indexed query.
app.get('/*', (request, reply) => {
  const copy = copies.get(request.url)
  if (copy) return reply.headers(copy.headers).send(copy.bytes)
  if (request.url.startsWith('/api/')) return roomOf(players[fetches++ % players.length]?.player)
  return reply.status(404).send()
})

app.post<{ Body: { event: number; player: string } }>('/seats', async ({ body: { event, player } }, reply) => {
  const client = await pool.connect()
  try {
    await client.query('begin')
    const locked = await client.query('select slots from bare_events where id = $1 for update', [event])
    const taken = await client.query('select count(*)::int from bare_seats where event = $1', [event])
    const free = taken.rows[0].count < locked.rows[0].slots
    if (free) await client.query('insert into bare_seats values ($1, $2)', [event, player])
    await client.query('commit')
    return reply.status(free ? 200 : 409).send({ free })
  } finally {
    client.release()
  }
})

app.get<{ Params: { player: string } }>('/rooms/:player', ({ params }) => roomOf(params.player))
addBareStreams(app)
await app.listen({ port: Number(FASTIFY_PORT), host: '127.0.0.1' })

// A GET starts watching, and a POST writes the event that names its path to all who watch.
const viewers = new Set<ServerResponse>()
createServer((request, response) => {
  if (request.method === 'GET') {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write('retry: 2000\n\n')
    viewers.add(response.on('close', () => viewers.delete(response)))
    return
  }
  const event = Buffer.from(`event: standings\ndata: {"_id":"${request.url?.slice(1)}"}\n\n`)
  for (const viewer of viewers) viewer.write(event)
  response.end()
}).listen(Number(NODE_PORT), '127.0.0.1')
