import { useQuery } from "@tanstack/react-query"
import { PackageX, WifiOff } from "lucide-react"
import { useState, type ReactNode } from "react"
import { productQuery } from "~/features/shop/product-query"
import { statusOf } from "~/lib/api"
import { Button } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"
import { Sheet } from "~/ui/sheet"
import { AlternativeList } from "./alternative-list"
import { changeLine } from "./cart-actions"
import { cartLine, type CartLine } from "./cart-line"

interface ChoiceSheetProps {
  line: CartLine
  handle: string
  onClose: () => void
}

export function ChoiceSheet({ line, handle, onClose }: ChoiceSheetProps): ReactNode {
  const [chosenId, setChosenId] = useState(line.variant_id)
  const { data: product, error, refetch } = useQuery({ ...productQuery(handle), staleTime: 0 })
  const chosen = product?.variants.find(({ id }) => id === chosenId) ?? product?.variants[0]

  if (!product || !chosen) {
    return (
      <Sheet title={line.title} onClose={onClose}>
        <NoChoices error={error} onRetry={() => void refetch()} onClose={onClose} />
      </Sheet>
    )
  }

  const update = (): void => {
    changeLine(line, cartLine(product, chosen, line.quantity))
    onClose()
  }
  const footer = (
    <Button size="large" className="w-full" disabled={!chosen.available} onClick={update}>
      {chosen.available ? "Update Cart" : "Sold out"}
    </Button>
  )
  return (
    <Sheet title={line.title} onClose={onClose} footer={footer}>
      <div className="space-y-5">
        <AlternativeList
          aspect="configuration"
          product={product}
          chosen={chosen}
          onChoose={setChosenId}
        />
        <AlternativeList aspect="color" product={product} chosen={chosen} onChoose={setChosenId} />
      </div>
    </Sheet>
  )
}

interface NoChoicesProps {
  error: Error | null
  onRetry: () => void
  onClose: () => void
}

function NoChoices({ error, onRetry, onClose }: NoChoicesProps): ReactNode {
  if (!error) {
    return (
      <p role="status" className="py-24 text-center text-muted">
        Loading the choices...
      </p>
    )
  }
  return statusOf(error) === 404 ? (
    <EmptyState
      icon={PackageX}
      title="No longer sold"
      description="The shop has no other choice of it."
    >
      <Button onClick={onClose}>Back to Cart</Button>
    </EmptyState>
  ) : (
    <EmptyState icon={WifiOff} title="The choices didn’t load" description="Check your connection.">
      <Button onClick={onRetry}>Try Again</Button>
    </EmptyState>
  )
}
