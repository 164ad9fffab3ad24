import { MonitorPlay } from 'lucide-react'
import { useState } from 'react'
import { useCall } from '#app/queries.ts'
import { LANGUAGE_PARAM } from '#contract/pages.ts'
import { ENGLISH } from '#rules/reader.ts'
import { DialogButton } from '#ui/dialog.tsx'
import { LANGUAGE, t } from '#ui/language.tsx'
import { asOption, Picker } from '#ui/select.tsx'
import { TextToCopy } from '#ui/text-to-copy.tsx'
import { currentStage, type Tournament } from '../tournaments/tournament.ts'

const LAYOUTS = [
  { value: '', label: t('At the side, over the game') },
  { value: 'full', label: t('Full screen, between matches') },
]

export function OverlayLink({ tournament }: { tournament: Tournament }) {
  const [layout, setLayout] = useState('')
  const [group, setGroup] = useState('')
  const allGroups = useCall('GET /tournaments/:id/groups', { params: { id: tournament._id } }).data ?? []
  const groups = allGroups.filter(({ stageId }) => stageId === currentStage(tournament)?._id)
  // OBS has a browser of its own, which knows nothing of the organizer's choice.
  const language = LANGUAGE === ENGLISH ? '' : LANGUAGE
  const search = String(
    new URLSearchParams(Object.entries({ layout, group, [LANGUAGE_PARAM]: language }).filter(([, value]) => value)),
  )
  const url = `${location.origin}/overlay/${tournament.slug}${search && `?${search}`}`
  return (
    <DialogButton icon={MonitorPlay} label={t('Stream overlay')} title={t('Stream overlay')}>
      {() => (
        <>
          <p className="text-muted">
            {t('In OBS, add a Browser source of 1920 by 1080 with this address. It follows the results by itself.')}
          </p>
          <Picker label={t('Layout')} value={layout} options={LAYOUTS} onPick={setLayout} />
          {groups.length > 1 && (
            <Picker
              label={t('Group')}
              value={group}
              options={[{ value: '', label: t('The latest stage, whole') }, ...groups.map(asOption)]}
              onPick={setGroup}
            />
          )}
          <TextToCopy what={t('the address')} text={url} opens />
        </>
      )}
    </DialogButton>
  )
}
