import { keepPreviousData, useQuery } from "@tanstack/react-query"
import { useState, type ReactNode } from "react"
import type { CartItem } from "#contract/checkout"
import { t } from "#contract/language"
import { formatRupees } from "#contract/money"
import {
  changeCart,
  countItems,
  describeCount,
  storedCart,
  type CartLine,
} from "~/entities/cart/cart"
import { useCheckedCart } from "~/entities/cart/checked-cart"
import { removeItems, withRestored } from "~/entities/cart/edits"
import { CheckStatus, EmptyCart, LoadingCart, UnreachableNotice } from "~/entities/cart/notices"
import { MyOrdersLink } from "~/entities/order/remembered"
import { OrderTotals } from "~/entities/order/totals"
import { suggestionsQuery } from "~/entities/product/queries"
import { SuggestionRow } from "~/entities/product/suggestion-row"
import { DeliveryTerms } from "~/entities/shop/delivery-terms"
import { takeFocus } from "~/lib/browser"
import { rich } from "~/lib/rich-text"
import { useStoredValue } from "~/lib/stored-value"
import { ActionBar } from "~/ui/action-bar"
import { Button, ButtonLink } from "~/ui/button"
import { Container, PageHeading } from "~/ui/page"
import { Panel } from "~/ui/panel"
import { CartRow } from "./cart-row"

export function CartPage(): ReactNode {
  const lines = useStoredValue(storedCart)
  const [removal, setRemoval] = useState<Removal>()

  function remove(items: CartItem[]): void {
    const before = storedCart.get()
    const taken = before.filter((line) => items.some((item) => item.variant_id === line.variant_id))
    removeItems(taken)
    setRemoval({ before, taken })
  }

  const undo = removal && {
    place: removal.before.findIndex((line) => removal.taken.includes(line)),
    row: (
      <UndoRemoval
        key={removal.before.length}
        removal={removal}
        onUndone={() => setRemoval(undefined)}
      />
    ),
  }

  return (
    <Container width="medium" className="lg:pb-16">
      <PageHeading
        title={t("Your Cart")}
        description={t(
          "From here you send your order to the shop in a chat. You need no account and no card.",
        )}
      />
      <MyOrdersLink className="mb-4 rounded-md border border-line lg:max-w-sm" />
      {!lines ? (
        <LoadingCart />
      ) : lines.length === 0 ? (
        <>
          {undo?.row}
          <EmptyCart />
        </>
      ) : (
        <CartContents lines={lines} undo={undo} onRemove={remove} />
      )}
    </Container>
  )
}

interface CartContentsProps {
  lines: CartLine[]
  /** The offer to undo the last removal, which stands where the line stood. */
  undo: { place: number; row: ReactNode } | undefined
  onRemove: (items: CartItem[]) => void
}

function CartContents({ lines, undo, onRemove }: CartContentsProps): ReactNode {
  const cart = useCheckedCart(lines)
  const canOrder = cart.buyable.length > 0
  const rows = cart.lines.map((line, index) => (
    <CartRow key={rowKey(lines, index)} line={line} onRemove={() => onRemove([line])} />
  ))
  if (undo) rows.splice(undo.place, 0, <li key="undo">{undo.row}</li>)

  return (
    <>
      {cart.check === "unreachable" && <UnreachableNotice onRetry={cart.checkAgain} />}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_24rem] lg:gap-12">
        <div>
          <ul aria-label={t("Items")} className="divide-y divide-line border-y border-line">
            {rows}
          </ul>
          <div className="-mx-2 mt-2 flex justify-between">
            <ButtonLink to="/" variant="ghost" size="compact">
              {t("Continue Shopping")}
            </ButtonLink>
            <Button variant="ghost" size="compact" onClick={() => onRemove(lines)}>
              {t("Clear Cart")}
            </Button>
          </div>
        </div>
        <Panel title={t("Order Summary")} className="lg:sticky lg:top-32">
          {canOrder ? (
            <>
              <OrderTotals totals={cart.totals} />
              <CheckStatus cart={cart} />
              <ProceedLink className="mt-5 w-full max-lg:hidden" />
            </>
          ) : (
            <p className="text-sm text-muted">
              {t("Nothing in your cart can be ordered as it is.")}
            </p>
          )}
          <div className="mt-5 border-t border-line pt-5">
            <DeliveryTerms pickup={false} />
          </div>
        </Panel>
      </div>
      <CartAccessories handles={lines.flatMap(({ handle }) => handle ?? [])} />
      {canOrder && (
        <ActionBar
          label={
            cart.check === "running"
              ? t("Checking prices...")
              : describeCount(countItems(cart.buyable))
          }
          value={formatRupees(cart.totals.total)}
          className="lg:hidden"
        >
          <ProceedLink className="leading-tight max-sm:px-4" />
        </ActionBar>
      )}
    </>
  )
}

/** Fetches the checkout's code at once, so that it opens even if the connection is lost by then. */
function ProceedLink({ className }: { className: string }): ReactNode {
  return (
    <ButtonLink to="/checkout" prefetch="render" size="large" className={className}>
      {t("Proceed to Checkout")}
    </ButtonLink>
  )
}

/** Not the variant's id, so that a row, and the focus in it, outlives a change of colour. */
function rowKey(lines: CartLine[], index: number): string {
  const handle = lines[index]?.handle
  return `${handle} ${lines.slice(0, index).filter((line) => line.handle === handle).length}`
}

interface Removal {
  before: CartLine[]
  taken: CartLine[]
}

interface UndoRemovalProps {
  removal: Removal
  onUndone: () => void
}

/** Takes the focus from the button that went with the line. */
function UndoRemoval({ removal: { before, taken }, onUndone }: UndoRemovalProps): ReactNode {
  const what = taken.length === 1 ? taken[0]?.title : describeCount(countItems(taken))

  function undo(): void {
    changeCart((lines) => withRestored(lines, before, taken))
    onUndone()
  }

  return (
    <div
      ref={takeFocus}
      tabIndex={-1}
      className="my-3 flex items-center justify-between gap-3 rounded-md bg-surface py-1 ps-4 pe-1 text-sm outline-none"
    >
      <p className="min-w-0 truncate">
        {rich("Removed {what}", { what: <bdi className="font-medium">{what}</bdi> })}
      </p>
      <Button variant="ghost" onClick={undo}>
        {t("Undo")}
      </Button>
    </div>
  )
}

function CartAccessories({ handles }: { handles: string[] }): ReactNode {
  const { data } = useQuery({
    ...suggestionsQuery([...new Set(handles)].sort()),
    placeholderData: keepPreviousData,
  })
  return (
    <SuggestionRow
      title={t("Fits your phone")}
      heading="h2"
      suggestions={data?.accessories ?? []}
    />
  )
}
