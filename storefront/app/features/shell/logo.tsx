import { Smartphone } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { useShop } from "~/features/shop/use-shop"

export function Logo(): ReactNode {
  return (
    <Link
      to="/"
      prefetch="intent"
      className="flex min-h-11 min-w-0 items-center gap-2 rounded-md text-lg font-bold tracking-tight md:text-xl"
    >
      <span className="grid size-8 shrink-0 place-items-center rounded-md bg-accent text-white">
        <Smartphone className="size-4.5" />
      </span>
      <bdi className="truncate">{useShop().name}</bdi>
    </Link>
  )
}
