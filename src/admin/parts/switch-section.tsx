import { toast } from "@medusajs/ui"
import { useMutation, useQuery } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { Toggle } from "./form"
import { sdk } from "./sdk"
import { Pending, Section } from "./section"

interface SwitchSectionProps {
  title: string
  description: string
  label: string
  /** A route that reads and writes this one field. */
  path: string
  field: string
}

export function SwitchSection({ label, path, field, ...words }: SwitchSectionProps): ReactNode {
  const query = useQuery({
    queryKey: [path],
    queryFn: () => sdk.client.fetch<Record<string, boolean>>(path),
    staleTime: 0,
  })
  const { mutate } = useMutation({
    mutationFn: (on: boolean) => sdk.client.fetch(path, { method: "POST", body: { [field]: on } }),
    onSuccess: () => toast.success("Saved"),
    onError: ({ message }) => toast.error("Not saved", { description: message }),
    onSettled: () => query.refetch(),
  })
  const toggle = query.data && (
    <Toggle label={label} on={query.data[field] ?? false} onToggle={mutate} />
  )
  return (
    <Section {...words} actions={toggle}>
      <Pending query={query} />
    </Section>
  )
}
