const whole = new Intl.NumberFormat('en-IN', { style: 'currency', currency: 'INR', maximumFractionDigits: 0 })
const exact = new Intl.NumberFormat('en-IN', { style: 'currency', currency: 'INR' })

export function formatMoney(paise: number): string {
  const formatter = paise % 100 === 0 ? whole : exact
  return formatter.format(paise / 100)
}

/** Paise from rupees as people type them (`1,00,000`, `₹49.5`), without passing through a fraction. */
export function parseRupees(text: string): number | undefined {
  const [, rupees, paise = ''] = /^(\d+(?:,\d{2,3})*(?<!,\d\d))(?:\.(\d{1,2}))?$/.exec(text.replace(/[₹\s]/g, '')) ?? []
  return rupees ? Number(rupees.replaceAll(',', '') + paise.padEnd(2, '0')) : undefined
}

/** Rounded down, so that the label never promises more than the buyer saves. */
export function percentOff(fee: number, listPrice: number): number {
  return Math.floor(((listPrice - fee) * 100) / listPrice)
}
