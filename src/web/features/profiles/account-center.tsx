import { type Me, useMe } from '#app/me.ts'
import { Page } from '#app/page.tsx'
import { Picture } from '#ui/artwork/picture.tsx'
import { LinkButton } from '#ui/button.tsx'
import { Card, Row, Rows, Section } from '#ui/card.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { Loaded } from '#ui/states.tsx'
import { Devices } from '../accounts/devices.tsx'
import { editor, WaysIn } from '../accounts/ways-in.tsx'
import { GameProfiles } from '../game-profiles/game-profiles.tsx'
import { AssembleUid } from './assemble-uid.tsx'
import { PictureForm } from './picture-form.tsx'
import { PlayerCard } from './player-card.tsx'
import { SECTIONS } from './sections.ts'

export function AccountCenter() {
  return (
    <Page title="Account Center">
      <Loaded query={useMe()} skeleton={<p className="text-muted">Loading Account Center...</p>}>
        {(me) => (
          <div className="stack gap-8 lg:grid-cols-[minmax(0,4fr)_minmax(0,3fr)_minmax(0,4fr)]">
            <div className="stack gap-8">
              <GameProfiles />
              <ProfileLinks />
            </div>
            <Section title="Esports Card">
              <PlayerCard me={me} />
            </Section>
            <div className="stack gap-8">
              <Settings me={me} />
              <Devices />
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  )
}

function ProfileLinks() {
  return (
    <Section title="About you">
      <Card className="py-2!">
        <Rows>
          {Object.values(SECTIONS).map(({ title, card }) => (
            <Row key={card} title={title}>
              <LinkButton to={card} aria-label={`View ${title}`}>
                View
              </LinkButton>
            </Row>
          ))}
        </Rows>
      </Card>
    </Section>
  )
}

function Settings({ me }: { me: Me }) {
  return (
    <Section title="Account Settings">
      <Card className="py-2!">
        <AssembleUid uid={me.assembleId} shownMs={2000} />
        <Rows>
          <Row
            title="Profile Picture"
            picture={<Picture kind="avatar" name={me.username} url={me.avatarUrl} className="size-10" />}
          >
            <DialogButton {...editor('Change', 'profile picture')}>
              {(close) => <PictureForm me={me} submit="Save" onDone={close} />}
            </DialogButton>
          </Row>
          <WaysIn me={me} />
        </Rows>
      </Card>
    </Section>
  )
}
