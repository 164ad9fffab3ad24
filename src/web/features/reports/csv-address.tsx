import { Sheet } from 'lucide-react'
import { MOST_CSV_ROWS } from '#contract/csv-rows.ts'
import { DialogButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { TextToCopy } from '#ui/text-to-copy.tsx'

/** How to have a table read by a program that polls it. */
export function CsvAddress({ path }: { path: string }) {
  const csv = location.origin + path
  const secondPage = path.includes('?') ? '&page=2' : '?page=2'
  return (
    <>
      <section className="stack gap-2">
        <h3 className="heading text-xl">{t('In Google Sheets')}</h3>
        <p className="text-muted text-sm">{t('Paste this into a cell. Google reads it again about once an hour.')}</p>
        <TextToCopy what={t('the formula')} text={`=IMPORTDATA("${csv}")`} />
      </section>
      <section className="stack gap-2">
        <h3 className="heading text-xl">{t('In vMix')}</h3>
        <p className="text-muted text-sm">
          {t('Add an Excel/CSV data source with this address, and tick "Use first row as column names".')}
        </p>
        <TextToCopy what={t('the CSV address')} text={csv} />
      </section>
      <p className="text-muted text-sm">
        {t('The address gives up to {most} rows. For the next {most}, add {ending} to it.', {
          most: MOST_CSV_ROWS,
          ending: secondPage,
        })}
      </p>
    </>
  )
}

export function CsvButton({ title, path }: { title: string; path: string }) {
  return (
    <DialogButton icon={Sheet} label="CSV" title={title}>
      {() => <CsvAddress path={path} />}
    </DialogButton>
  )
}
