import type { Spec } from "#contract/specs"
import type { ReactNode } from "react"

interface SpecTableProps {
  specs: Spec[]
  heading: "h2" | "h3"
}

export function SpecTable({ specs, heading: Heading }: SpecTableProps): ReactNode {
  if (specs.length === 0) return null
  return (
    <section>
      <Heading className="font-semibold">Specifications</Heading>
      <table className="w-full table-fixed text-sm">
        <tbody className="divide-y divide-line align-top">
          {specs.map(({ name, value }, place) => (
            <tr key={place}>
              <th scope="row" className="w-1/3 py-2.5 pe-3 text-start font-normal text-muted">
                <bdi>{name}</bdi>
              </th>
              <td className="py-2.5">
                <bdi>{value}</bdi>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  )
}
