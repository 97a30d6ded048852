import { useQueryClient } from "@tanstack/react-query"
import { clsx } from "clsx"
import { Search } from "lucide-react"
import { useId, useState, type KeyboardEvent, type ReactNode, type SubmitEvent } from "react"
import { useLocation, useNavigate } from "react-router"
import type { ListedProduct } from "#contract/catalog"
import { localePath, t } from "#contract/language"
import { MAX_SEARCH_LENGTH } from "#contract/limits"

import { productQuery } from "~/entities/product/queries"
import { findVariant, variantParameter } from "~/entities/product/variants"
import { listOf, withDialog } from "~/entities/shop/addresses"
import { useLazyModule } from "~/lib/use-lazy-module"
import { MIN_SEARCH_LENGTH, useSuggestions } from "./suggestions"

const loadList = (): Promise<typeof import("./suggestion-list")> => import("./suggestion-list")

export function SearchBox({ className }: { className?: string }): ReactNode {
  const listId = useId()
  const navigate = useNavigate()
  const openSuggestion = useOpenSuggestion()
  const [text, setText] = useSearchText()
  const [suggesting, setSuggesting] = useState(false)
  const [activeId, setActiveId] = useState<string>()
  const longEnough = text.trim().length >= MIN_SEARCH_LENGTH
  const list = useLazyModule(loadList, false)
  const open = suggesting && longEnough && list !== undefined
  const suggestions = useSuggestions(text.trim(), open)
  const active = open ? suggestions.products.find(({ id }) => id === activeId) : undefined

  function suggest(wanted: boolean): void {
    setSuggesting(wanted)
    setActiveId(undefined)
  }

  function choose(product: ListedProduct): void {
    suggest(false)
    openSuggestion(product)
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    if (active) return choose(active)
    suggest(false)
    if (longEnough) void navigate(`/search?${new URLSearchParams({ q: text })}`)
  }

  function move(event: KeyboardEvent): void {
    if (event.key === "Escape" && open) {
      event.preventDefault()
      suggest(false)
    } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault()
      // The box itself is a stop, between the last suggestion and the first.
      const stops = [undefined, ...suggestions.products]
      const next = stops.indexOf(active) + (event.key === "ArrowDown" ? 1 : -1)
      setSuggesting(true)
      setActiveId(stops[(next + stops.length) % stops.length]?.id)
    }
  }

  return (
    <form
      role="search"
      action={localePath("/search")}
      onSubmit={submit}
      className={clsx("relative", className)}
    >
      <label className="flex items-center gap-2.5 rounded-full bg-surface px-4 outline-accent focus-within:outline-2">
        <Search className="size-4.5 shrink-0 text-muted" />
        <input
          type="search"
          name="q"
          role="combobox"
          aria-label={t("Search products")}
          aria-autocomplete="list"
          aria-expanded={open && suggestions.products.length > 0}
          aria-controls={open ? listId : undefined}
          aria-activedescendant={active && listId + active.id}
          placeholder={t("Search phones and accessories")}
          dir="auto"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          maxLength={MAX_SEARCH_LENGTH}
          value={text}
          onChange={(event) => {
            setText(event.target.value)
            suggest(true)
          }}
          onClick={() => suggest(true)}
          onBlur={() => suggest(false)}
          onKeyDown={move}
          className="h-11 w-full appearance-none outline-none"
        />
      </label>
      {open && (
        <list.SuggestionList id={listId} active={active} onChoose={choose} {...suggestions} />
      )}
    </form>
  )
}

/** Goes to the list that a product belongs to, with its dialog open on the variant that matched. */
function useOpenSuggestion(): (product: ListedProduct) => void {
  const queryClient = useQueryClient()
  const navigate = useNavigate()
  return (product) => {
    const variantId = variantParameter(product, findVariant(product, product.variant_id))
    queryClient.setQueryData(productQuery(product.handle).queryKey, product)
    // The dialog gives the focus back on closing, and in the box that would raise the keyboard.
    document.querySelector("main")?.focus({ preventScroll: true })
    void navigate(`${listOf(product).to}?${withDialog("", product.handle, variantId)}`)
  }
}

/** What is in the box: the words of the results on show, until the shopper types others. */
function useSearchText(): [string, (text: string) => void] {
  const { pathname, search } = useLocation()
  const searched = new URLSearchParams(search).get("q") ?? ""
  const page = `${pathname} ${searched}`
  const [typed, setTyped] = useState({ page, text: searched })
  if (typed.page !== page) setTyped({ page, text: searched })
  return [typed.text, (text) => setTyped({ page, text })]
}
