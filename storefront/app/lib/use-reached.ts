import { useCallback, useState, type RefCallback } from "react"

/** Whether the element that takes the ref has come well onto the screen, or has been scrolled past. */
export function useReached(): [RefCallback<Element>, boolean] {
  const [reached, setReached] = useState(false)
  const ref = useCallback((element: Element) => {
    const observer = new IntersectionObserver(
      (entries) => entries.forEach((entry) => setReached(entry.isIntersecting)),
      { rootMargin: "1000% 0px -30% 0px" },
    )
    observer.observe(element)
    return (): void => observer.disconnect()
  }, [])
  return [ref, reached]
}
