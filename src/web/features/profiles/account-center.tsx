import clsx from 'clsx'
import { ChevronRight } from 'lucide-react'
import { useNavigate } from 'react-router'
import { LogoutButton } from '#app/logout.tsx'
import { type Me, useMe } from '#app/me.ts'
import { Page } from '#app/page.tsx'
import { PROFILE_GAMES } from '#rules/games.ts'
import { CARD, Card } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Link } from '#ui/link.tsx'
import { Loaded } from '#ui/states.tsx'
import { useParam } from '#ui/tabs.tsx'
import { sectionsOf } from './account-items.tsx'
import { Welcome } from './welcome.tsx'

/** The section and the item that the address names. A link may name a game that is not selected yet. */
function useAccountMenu(me?: Me) {
  const [sectionId] = useParam('menu')
  const [itemId] = useParam('item')
  const games = PROFILE_GAMES.filter((game) => game === itemId || me?.favouriteGames.includes(game))
  const sections = me ? sectionsOf(me, games) : []
  const items = sections.flatMap((section) => section.items)
  const item = items.find(({ id }) => id === itemId)
  const section = sections.find(({ id, items }) => (item ? items.includes(item) : id === sectionId))
  return { sections, items, section, item }
}

function deepestColumn({ section, item }: { section?: object; item?: object }): number {
  if (item) return 3
  return section ? 2 : 1
}

/** Three columns on a wide screen. A phone shows the deepest one that the address names. */
export function AccountCenter() {
  const query = useMe()
  const navigate = useNavigate()
  const { sections, items, ...named } = useAccountMenu(query.data)
  const section = named.section ?? sections[0]
  const item = named.item ?? section?.items[0]
  const depth = deepestColumn(named)
  const column = (number: number) => clsx('stack gap-4', depth !== number && 'max-lg:hidden')
  const parent = ['/HomePage', '/AccountCenter', `/AccountCenter?menu=${section?.id}`][depth - 1]
  const next = items.find((_, index) => items[index - 1] === item)
  const advance = (id = next?.id) => void navigate(`?item=${id}`, { replace: true })

  return (
    <Page title={t('Account Center')} parent={parent}>
      <Loaded query={query} skeleton={<p className="text-muted">{t('Loading Account Center...')}</p>}>
        {(me) => (
          <div className="stack items-start gap-6 lg:grid-cols-[minmax(0,19rem)_minmax(0,16rem)_minmax(22rem,1fr)]">
            <div className={column(1)}>
              <Card>
                <Welcome me={me} copiedMs={2000} />
              </Card>
              <Menu label={t('Sections')} param="menu" places={sections} current={section} />
              <LogoutButton />
            </div>
            <div className={column(2)}>
              <h2 className="heading text-2xl">{section?.title}</h2>
              <Menu label={t('Items')} param="item" places={section?.items ?? []} current={item} />
            </div>
            <Card key={item?.id} className={column(3)}>
              <h2 className="heading text-2xl">{item?.title}</h2>
              {item?.show(advance)}
            </Card>
          </div>
        )}
      </Loaded>
    </Page>
  )
}

type MenuEntry = { id: string; title: string }

function Menu({
  label,
  param,
  places,
  current,
}: {
  label: string
  param: string
  places: MenuEntry[]
  current?: MenuEntry
}) {
  return (
    <nav aria-label={label} className={`${CARD} divide-y divide-line overflow-hidden`}>
      {places.map((place) => (
        <Link
          key={place.id}
          to={`?${param}=${place.id}`}
          aria-current={place === current || undefined}
          className="heading flex min-h-14 items-center justify-between gap-2 px-4 py-2 text-lg -outline-offset-2 hover:bg-raised lg:text-muted lg:aria-[current]:bg-raised lg:aria-[current]:text-text lg:aria-[current]:shadow-[inset_2px_0_var(--color-accent)]"
        >
          {place.title}
          <ChevronRight size={18} className="shrink-0 text-muted" />
        </Link>
      ))}
    </nav>
  )
}
