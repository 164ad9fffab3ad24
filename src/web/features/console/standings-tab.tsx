import { Gavel } from 'lucide-react'
import { useMayManage } from '../organizations/roles.ts'
import { Results } from '../results/results.tsx'
import { isOver, type Tournament } from '../tournaments/tournament.tsx'
import { ExportButton } from './export-button.tsx'
import { Revoke, RulingButton } from './rulings.tsx'

export function StandingsTab({ tournament }: { tournament: Tournament }) {
  const manages = useMayManage(tournament)
  const rules = manages && !isOver(tournament)
  return (
    <Results
      tournament={tournament}
      rulingAction={(ruling) => rules && <Revoke ruling={ruling} />}
      tools={({ _id: stageId }, rows) =>
        manages && (
          <div className="flex flex-wrap gap-2 max-sm:*:grow">
            {rules && <RulingButton icon={Gavel} label="Penalty or ruling" stageId={stageId} teams={rows} />}
            <ExportButton tournament={tournament} lists={['standings', 'results']} stageId={stageId} />
          </div>
        )
      }
    />
  )
}
