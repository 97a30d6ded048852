import { Menu } from "lucide-react"
import { useState, type ReactNode } from "react"
import { useLazyModule } from "~/lib/use-lazy-module"
import { IconButton } from "~/ui/icon-button"

const loadMenu = (): Promise<typeof import("./mobile-menu")> => import("./mobile-menu")

export function MenuButton(): ReactNode {
  const [open, setOpen] = useState(false)
  const menu = useLazyModule(loadMenu, open)
  return (
    <>
      <IconButton
        icon={Menu}
        label="Menu"
        aria-haspopup="dialog"
        className="-ms-3 md:hidden"
        onClick={() => setOpen(true)}
      />
      {open && menu && <menu.MobileMenu onClose={() => setOpen(false)} />}
    </>
  )
}
