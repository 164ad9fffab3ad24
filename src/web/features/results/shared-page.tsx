import { useQuery } from '@tanstack/react-query'
import { ChevronRight, Images, Swords } from 'lucide-react'
import { Page } from '#app/page.tsx'
import { useCall } from '#app/queries.ts'
import { readSharedPictures } from '#app/shared-pictures.ts'
import { shownMatchName } from '#rules/shown-names.ts'
import { CoverLink, LinkButton, TextLink } from '#ui/button.tsx'
import { Row, RowCard, Section } from '#ui/card.tsx'
import { say, t } from '#ui/language.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'

/** Where the installed app opens when screenshots are shared to it. */
export function SharedPage() {
  const shared = useQuery({ queryKey: ['shared pictures'], queryFn: readSharedPictures, gcTime: 0 })
  return (
    <Page title={t('Shared screenshots')} parent="/organize" narrow>
      <Loaded query={shared}>
        {(pictures) =>
          pictures.length > 0 ? (
            <Section
              title={t('Which match is in your {count, plural, one {# screenshot} other {# screenshots}}?', {
                count: pictures.length,
              })}
            >
              <AwaitedResults />
            </Section>
          ) : (
            <Empty
              icon={Images}
              title={t('No screenshots are waiting')}
              text={t("Select a match's result pages in your gallery, and share them to Assemble.")}
            >
              <LinkButton to="/organize">{t('Go to Organize')}</LinkButton>
            </Empty>
          )
        }
      </Loaded>
    </Page>
  )
}

function AwaitedResults() {
  return (
    <Loaded query={useCall('GET /awaited-results', {})}>
      {(matches) => (
        <>
          {matches.length === 0 && <Empty icon={Swords} title={t('None of your matches is waiting for its result')} />}
          {matches.length > 0 && (
            <RowCard>
              {matches.map(({ matchId, tournamentId, tournament, group, name, startsAt }) => (
                <Row
                  key={matchId}
                  title={
                    <CoverLink replace to={`/organize/${tournamentId}/matches/${matchId}?shared=yes`}>
                      {group} · {say(shownMatchName(name))}
                    </CoverLink>
                  }
                  detail={
                    <>
                      {tournament} · <Time at={startsAt} />
                    </>
                  }
                  below={<ChevronRight size={20} className="text-muted" />}
                />
              ))}
            </RowCard>
          )}
          <TextLink to="/organize" className="justify-self-center text-center text-sm">
            {t('For another match, open its result and choose the screenshots there')}
          </TextLink>
        </>
      )}
    </Loaded>
  )
}
