import { Ban, Pause, Pencil, Play } from 'lucide-react'
import { addressOf } from '#contract/base.ts'
import { bansPath } from '#rules/paths.ts'
import { Button, LinkButton } from '#ui/button.tsx'
import { ConfirmButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { CsvButton } from '../reports/csv-address.tsx'
import { changeSeries } from '../scrims/change-series.ts'
import type { Series } from '../scrims/series-list.tsx'

export default function SeriesTools({ series }: { series: Series }) {
  const { _id: id, organizationId, paused } = series
  const toggle = () => changeSeries(id, { paused: !paused })
  return (
    <div className="col-span-full flex flex-wrap gap-2 max-sm:*:grow">
      <LinkButton icon={Pencil} to={`/organize/scrims?series=${id}`}>
        {t('Edit')}
      </LinkButton>
      {paused ? (
        <Button variant="primary" icon={Play} onClick={toggle}>
          {t('Resume')}
        </Button>
      ) : (
        <ConfirmButton
          icon={Pause}
          label={t('Pause')}
          title={t('Pause these scrims?')}
          consequence={t(
            'The lobby that has not opened is removed, and no other comes until you resume. One that has opened goes on.',
          )}
          confirm={t('Pause now')}
          onConfirm={toggle}
        />
      )}
      <LinkButton icon={Ban} to={bansPath(organizationId)}>
        {t('Bans')}
      </LinkButton>
      <CsvButton
        title={t("This week's table as CSV")}
        path={addressOf('GET /scrims/:id/standings.csv', { params: { id } })}
      />
    </div>
  )
}
