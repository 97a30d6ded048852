import { Search, X } from "lucide-react"
import type { ReactNode } from "react"
import { IconButton } from "~/ui/icon-button"
import { ignoreEnter } from "./ignore-enter"
import { useMistake } from "./use-mistake"

export const TYPING_PAUSE_MS = 250

interface SearchFieldProps {
  label: string
  placeholder: string
  value: string
  /** Keeps the form around it from being sent. */
  mistake?: string
  onText: (text: string) => void
}

export function SearchField({ label, mistake, onText, ...input }: SearchFieldProps): ReactNode {
  const { inputRef, error, onInvalid, onInput } = useMistake(mistake)

  function clear(): void {
    onText("")
    inputRef.current?.focus()
  }

  return (
    <div className="relative">
      <Search className="pointer-events-none absolute start-4 top-4 size-4 text-muted" />
      <input
        ref={inputRef}
        onInvalid={onInvalid}
        onInput={onInput}
        type="search"
        aria-label={label}
        dir="auto"
        autoComplete="off"
        {...input}
        onChange={(event) => onText(event.currentTarget.value)}
        onKeyDown={ignoreEnter}
        className="h-12 w-full rounded-full border border-line-strong px-11 placeholder-shown:pe-3 [&::-webkit-search-cancel-button]:hidden"
      />
      {input.value && (
        <IconButton icon={X} label="Clear" className="absolute end-0.5 top-0.5" onClick={clear} />
      )}
      {error && (
        <p role="alert" className="mt-1.5 text-sm text-danger">
          {error}
        </p>
      )}
    </div>
  )
}
