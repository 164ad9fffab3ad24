import { Gavel } from 'lucide-react'
import { type FormatName, isElimination } from '#rules/formats/names.ts'
import { DialogButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { ExportButton } from '../reports/export-button.tsx'
import { DuelResults } from '../results/duel-results.tsx'
import { Results } from '../results/results.tsx'
import { RevokeRuling, StageRulingForm } from '../results/rulings.tsx'
import { useMayManage } from '../staff/roles.ts'
import { isOver, type Tournament } from '../tournaments/tournament.ts'

const nameOfRulings = (format: FormatName) => (isElimination({ format }) ? t('Make a ruling') : t('Penalty or ruling'))

export function StandingsTab({ tournament }: { tournament: Tournament }) {
  const manages = useMayManage(tournament)
  const mayRule = manages && !isOver(tournament)
  const Table = tournament.headToHead ? DuelResults : Results
  return (
    <Table
      tournament={tournament}
      rulingAction={(ruling) => mayRule && <RevokeRuling ruling={ruling} />}
      tools={({ _id: stageId, format }, rows) =>
        manages && (
          <div className="flex flex-wrap gap-2 max-sm:*:grow">
            {mayRule && (
              <DialogButton icon={Gavel} label={nameOfRulings(format)} title={nameOfRulings(format)}>
                {(close) => (
                  <StageRulingForm
                    tournamentId={tournament._id}
                    stageId={stageId}
                    teams={rows}
                    format={format}
                    close={close}
                  />
                )}
              </DialogButton>
            )}
            <ExportButton tournament={tournament} lists={['standings', 'results']} stageId={stageId} />
          </div>
        )
      }
    />
  )
}
