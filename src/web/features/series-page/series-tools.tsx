import { Ban, Pause, Pencil, Play, ShieldCheck } from 'lucide-react'
import { change, usePages } from '#app/queries.ts'
import { Button, LinkButton } from '#ui/button.tsx'
import { Row } from '#ui/card.tsx'
import { ConfirmButton, DialogButton } from '#ui/dialog.tsx'
import { Empty, PagedRows } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import { toast } from '#ui/toast.tsx'
import type { Series } from '../scrims/series-list.tsx'

export default function SeriesTools({ series }: { series: Series }) {
  const { _id: id, organizationId, paused } = series
  const toggle = () => change('PUT /scrims/:id', { params: { id }, body: { ...series, paused: !paused } })
  return (
    <div className="col-span-full flex flex-wrap gap-2 max-sm:*:grow">
      <LinkButton icon={Pencil} to={`/organize/scrims?series=${id}`}>
        Edit
      </LinkButton>
      {paused ? (
        <Button variant="primary" icon={Play} onClick={toggle}>
          Resume
        </Button>
      ) : (
        <ConfirmButton
          icon={Pause}
          label="Pause"
          title="Pause these scrims?"
          consequence="The lobby that has not opened is removed, and no other comes until you resume. One that has opened goes on."
          confirm="Pause now"
          onConfirm={toggle}
        />
      )}
      <DialogButton icon={Ban} label="Bans" title="Bans">
        {() => <Bans id={organizationId} />}
      </DialogButton>
    </div>
  )
}

function Bans({ id }: { id: string }) {
  return (
    <PagedRows
      query={usePages('GET /organizations/:id/bans', { params: { id } })}
      rowsOf={(page) => page.bans}
      empty={
        <Empty icon={ShieldCheck} title="Nobody is banned" text="To ban a team yourself, open a lobby's Entries." />
      }
    >
      {({ entryId, name, reason, until }) => (
        <Row
          key={entryId}
          title={name}
          detail={
            <>
              {reason}. Until <Time at={until} />
            </>
          }
        >
          <Button
            aria-label={`Lift the ban of ${name}`}
            onClick={() => change('DELETE /entries/:id/ban', { params: { id: entryId } }).then(toast.answer)}
          >
            Lift
          </Button>
        </Row>
      )}
    </PagedRows>
  )
}
