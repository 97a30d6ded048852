import { useEffect, useRef, useState, type RefObject } from "react"
import type { TextFieldProps } from "~/ui/text-field"

interface MistakeProps extends Pick<TextFieldProps, "error" | "onInvalid" | "onBlur" | "onInput"> {
  inputRef: RefObject<HTMLInputElement | null>
}

/** Keeps a form from being sent with the mistake. Unless `certain`, it isn't shown while typing. */
export function useMistake(mistake: string | undefined, certain = false): MistakeProps {
  const inputRef = useRef<HTMLInputElement>(null)
  const [left, setLeft] = useState(false)
  useEffect(() => inputRef.current?.setCustomValidity(mistake ?? ""), [mistake])
  return {
    inputRef,
    error: left || certain ? mistake : undefined,
    onInvalid: () => setLeft(true),
    onBlur: () => setLeft(true),
    onInput: () => setLeft(false),
  }
}
