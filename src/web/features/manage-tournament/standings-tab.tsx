import { Gavel } from 'lucide-react'
import { DialogButton } from '#ui/dialog.tsx'
import { ExportButton } from '../reports/export-button.tsx'
import { Results } from '../results/results.tsx'
import { RevokeRuling, StageRulingForm } from '../results/rulings.tsx'
import { useMayManage } from '../staff/roles.ts'
import { isOver, type Tournament } from '../tournaments/tournament.ts'

export function StandingsTab({ tournament }: { tournament: Tournament }) {
  const manages = useMayManage(tournament)
  const mayRule = manages && !isOver(tournament)
  return (
    <Results
      tournament={tournament}
      rulingAction={(ruling) => mayRule && <RevokeRuling ruling={ruling} />}
      tools={({ _id: stageId }, rows) =>
        manages && (
          <div className="flex flex-wrap gap-2 max-sm:*:grow">
            {mayRule && (
              <DialogButton icon={Gavel} label="Penalty or ruling" title="Penalty or ruling">
                {(close) => (
                  <StageRulingForm tournamentId={tournament._id} stageId={stageId} teams={rows} close={close} />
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
