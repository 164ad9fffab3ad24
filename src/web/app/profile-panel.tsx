import { LogOut } from 'lucide-react'
import { Picture } from '#ui/artwork/picture.tsx'
import { Button } from '#ui/button.tsx'
import { Row, Rows } from '#ui/card.tsx'
import { Dialog } from '#ui/dialog.tsx'
import { logOut, type Me } from './me.ts'

export default function ProfilePanel({ me, onClose }: { me: Me; onClose: () => void }) {
  return (
    <Dialog title="Profile" onClose={onClose}>
      <Rows>
        <Row
          picture={<Picture kind="avatar" name={me.username} url={me.avatarUrl} className="size-14" />}
          title={me.username ?? 'Player'}
          detail={me.email ?? me.verifiedPhone}
        />
      </Rows>
      <Button icon={LogOut} onClick={logOut}>
        Logout
      </Button>
    </Dialog>
  )
}
