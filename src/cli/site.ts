import { audit } from '#money/audit/index.ts'
import { inEnglish } from '#rules/reader.ts'
import { onSite } from '#server/main.ts'
import { grantOperator, revokeOperator } from '#workflows/operator/index.ts'
import { counted } from './counted.ts'

export function grant(email: string): Promise<void> {
  return onSite(async (ctx) => {
    const { message } = await grantOperator(ctx, email)
    console.log(`${inEnglish(message)}. Its page is /operator`)
  })
}

export function revoke(email: string): Promise<void> {
  return onSite(async (ctx) => {
    const { message } = await revokeOperator(ctx, email)
    console.log(inEnglish(message))
  })
}

export function printAudit(): Promise<void> {
  return onSite(async (ctx) => {
    const { orders, findings } = await audit(ctx)
    for (const finding of findings) console.log(finding)
    const verdict = findings.length > 0 ? `${counted(findings.length, 'thing is', 'things are')} off` : 'Nothing is off'
    console.log(`Checked the seats, the ledger, and ${counted(orders, 'order')} at the gateway. ${verdict}.`)
    if (findings.length > 0) process.exitCode = 1
  })
}
