import { CodeXml } from 'lucide-react'
import { useState } from 'react'
import { useCall } from '#app/queries.ts'
import { addressOf } from '#contract/base.ts'
import { embedPath } from '#rules/paths.ts'
import { TextLink } from '#ui/button.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { asOption, Picker } from '#ui/select.tsx'
import { TextToCopy } from '#ui/text-to-copy.tsx'
import { CsvAddress } from '../reports/csv-address.tsx'
import type { Tournament } from '../tournaments/tournament.ts'

export function EmbedLinks({ tournament }: { tournament: Tournament }) {
  return (
    <DialogButton icon={CodeXml} label={t('Embed or CSV')} title={t('Embed or CSV')}>
      {() => <Links tournament={tournament} />}
    </DialogButton>
  )
}

/** The browser writes it, so that the name stays text. */
function snippetOf(address: string, title: string): string {
  const frame = document.createElement('iframe')
  const attributes = { src: address, title, width: '100%', height: '640', style: 'border:0', loading: 'lazy' }
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value)
  return frame.outerHTML
}

function Links({ tournament }: { tournament: Tournament }) {
  const { _id: id, slug, name, stages } = tournament
  const [pickedStage, setPickedStage] = useState('')
  const [pickedGroup, setPickedGroup] = useState('')
  const allGroups = useCall('GET /tournaments/:id/groups', { params: { id } }).data ?? []
  const stageOfGroups = stages.length > 1 ? pickedStage : stages[0]?._id
  const groups = allGroups.filter(({ stageId }) => stageId === stageOfGroups)
  const groupId = groups.find(({ _id }) => _id === pickedGroup)?._id
  // A group implies its stage.
  const stageId = groupId ? undefined : pickedStage || undefined

  const embed = new URL(embedPath(slug), location.origin)
  if (stageId) embed.searchParams.set('round', stageId)
  if (groupId) embed.searchParams.set('group', groupId)
  const csvPath = addressOf('GET /tournaments/:id/standings.csv', { params: { id: slug }, query: { stageId, groupId } })
  return (
    <>
      {stages.length > 1 && (
        <Picker
          label={t('Stage')}
          value={pickedStage}
          options={[{ value: '', label: t('Always the latest') }, ...stages.map(asOption)]}
          onPick={setPickedStage}
        />
      )}
      {groups.length > 1 && (
        <Picker
          label={t('Group')}
          value={groupId ?? ''}
          options={[{ value: '', label: t('All groups') }, ...groups.map(asOption)]}
          onPick={setPickedGroup}
        />
      )}
      <section className="stack gap-2">
        <div className="-mb-2 flex items-center justify-between gap-2">
          <h3 className="heading text-xl">{t('On your website')}</h3>
          <TextLink to={embed.href} target="_blank" className="text-sm">
            {t('Preview')}
          </TextLink>
        </div>
        <p className="text-muted text-sm">{t('Paste this into an HTML block. It follows the results by itself.')}</p>
        <TextToCopy what={t('the embed code')} text={snippetOf(embed.href, name)} />
      </section>
      <CsvAddress path={csvPath} />
    </>
  )
}
