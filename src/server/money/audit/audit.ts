import { type SQL, sql } from 'drizzle-orm'
import { seated } from '#hosting/entries/index.ts'
import type { Context } from '#platform/context.ts'
import { inSnapshot } from '#platform/db/db.ts'
import { SIDES } from '../ledger/index.ts'
import { auditChargebacks } from './chargebacks.ts'
import { auditOrders } from './orders.ts'

const sides = Object.entries(SIDES).map(([kind, { debit, credit }]) => sql`(${kind}, ${debit}, ${credit})`)

/** Each gives a sentence for every row that is off. They are plain SQL so as to share nothing with what they check. */
const ownChecks = (now: Date): SQL[] => [
  sql`select format('%s has %s slots, and %s are taken', t.slug, t.slots, count(*)) as finding
      from tournaments t join entries on entries.tournament_id = t.id
      where ${seated(now)} and entries.enters_at = 1 group by t.id having count(*) > t.slots`,
  sql`select format('%s has %s wild-card slots, and %s are taken', t.slug, t.wild_card_slots, count(*)) as finding
    from tournaments t join entries on entries.tournament_id = t.id
    where ${seated(now)} and entries.wild_card group by t.id having count(*) > t.wild_card_slots`,
  sql`select format('%s of %s has %s teams, and a lobby holds %s', g.name, t.slug, count(*), t.lobby_size) as finding
      from slots s join groups g on g.id = s.group_id join tournaments t on t.id = s.tournament_id
      where s.left_at is null and s.pool is null and not t.head_to_head
      group by g.id, t.id having count(*) > t.lobby_size`,

  sql`select format('Entry %s has a slot in %s that nobody paid for', e.id, t.slug) as finding
      from entries e join tournaments t on t.id = e.tournament_id
      where e.status = 'confirmed' and e.registered_by is not null and t.cancelled_at is null
        and e.taken_over_at is null and e.admitted_free_at is null
        and case when e.wild_card then t.wild_card_fee else t.entry_fee end > 0
        and not exists (select from orders o join payments p on p.order_id = o.id
                        where o.entry_id = e.id and p.outcome = 'seated')`,

  sql`select format('Payment %s is for a slot in %s that its entry does not have', p.gateway_payment_id, t.slug) as finding
      from payments p join orders o on o.id = p.order_id join entries e on e.id = o.entry_id
        join tournaments t on t.id = o.tournament_id
      where p.outcome = 'seated'
        and (e.status not in ('confirmed', 'disqualified') or t.cancelled_at is not null
             or p.amount not between o.amount and o.amount + p.fee)`,

  sql`select format('Payment %s is %s, with refunds of %s paise', p.gateway_payment_id, p.outcome, coalesce(r.amount, 0)) as finding
      from payments p left join refunds r on r.payment_id = p.gateway_payment_id
      where (p.outcome = 'returned') <> (r.payment_id is not null) or r.amount > p.amount`,

  sql`select format('The refund of payment %s has failed: %s', payment_id, failure) as finding
      from refunds where status = 'failed'`,

  sql`select format('Refunds of %s paise wait for money in the balance at the gateway', sum(amount - covered)) as finding
      from refunds where waits_for = 'balance' having count(*) > 0`,

  // A refund that is owed again, after a chargeback was overturned, keeps the line of what was sent before.
  sql`with booked as (
        select tournament_id, reference,
               case kind when 'chargeback_reversed' then 'chargeback' when 'refund_restored' then 'refund_covered' else kind end as kind,
               sum(case when kind in ('chargeback_reversed', 'refund_restored') then -amount else amount end) as amount
        from ledger where kind not in ('settlement', 'recovery') group by 1, 2, 3),
      sent_before as (
        select reference, sum(amount) filter (where kind = 'refund') as amount
        from ledger group by reference having bool_or(kind = 'refund_restored')),
      due as (
        select o.tournament_id, p.gateway_payment_id as reference, m.kind, m.amount
        from payments p join orders o on o.id = p.order_id left join refunds r on r.payment_id = p.gateway_payment_id
          left join sent_before s on s.reference = p.gateway_payment_id,
          lateral (values ('capture', p.amount), ('fee', p.fee), ('refund_due', r.amount),
                          ('refund', case when r.status = 'processed' then r.amount - r.covered else s.amount end),
                          ('refund_covered', r.covered),
                          ('chargeback', (select sum(deducted) from chargebacks where payment_id = p.gateway_payment_id))) m (kind, amount)
        where m.amount > 0)
      select format('The ledger has %s paise as the %s of payment %s, and should have %s',
                    coalesce(l.amount, 0), kind, reference, coalesce(due.amount, 0)) as finding
      from due full join (select * from booked where amount <> 0) l using (tournament_id, reference, kind)
      where l.amount is distinct from due.amount`,

  sql`select format('The refund of payment %s counts on %s paise from chargebacks, which gave less', payment_id, covered) as finding
      from refunds r where covered > (select coalesce(sum(deducted), 0) from chargebacks where payment_id = r.payment_id)`,

  sql`select format('Line %s of the ledger moves a %s from %s to %s', id, kind, debit, credit) as finding
      from ledger where (kind, debit, credit) not in (${sql.join(sides, sql`, `)})`,

  sql`with won as (select entry_id, sum(amount) as amount from prize_winners group by entry_id),
           paid as (select entry_id, sum(gross - overpaid) as amount from payouts group by entry_id)
      select format('Entry %s has won %s paise, and its payouts come to %s',
                    entry_id, coalesce(won.amount, 0), coalesce(paid.amount, 0)) as finding
      from won full join paid using (entry_id)
      where coalesce(won.amount, 0) <> coalesce(paid.amount, 0)`,
]

/** Checks the books against the seats, in one snapshot, and then each order against the gateway. Changes nothing. */
export async function audit(ctx: Context): Promise<{ orders: number; findings: string[] }> {
  const findings: string[] = []
  await inSnapshot(ctx.db, async (db) => {
    for (const check of ownChecks(ctx.clock())) {
      const rows = await db.select({ finding: sql<string>`finding` }).from(sql`(${check}) as checked`)
      findings.push(...rows.map(({ finding }) => finding))
    }
  })
  findings.push(...(await auditChargebacks(ctx)))
  const ofOrders = await auditOrders(ctx)
  return { orders: ofOrders.compared, findings: [...findings, ...ofOrders.findings] }
}
