import type { Product, Variant } from "#contract/product"
import { X } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { picturesOf } from "~/features/product/variants"
import { productPath } from "~/features/shop/addresses"
import { IconButton } from "~/ui/icon-button"
import { Picture } from "~/ui/picture"
import { SelectField } from "~/ui/select-field"
import type { Column } from "./picks"

interface ColumnHeadProps extends Column {
  onChoose: (variant: Variant) => void
  onRemove: () => void
}

export function ColumnHead({ product, variant, onChoose, onRemove }: ColumnHeadProps): ReactNode {
  const choices = configurationsOf(product, variant)
  return (
    <th scope="col" className="px-1.5 pb-4 text-start align-top font-normal md:px-3">
      <div className="relative rounded-lg bg-surface p-3">
        <Picture
          src={picturesOf(product, variant)[0]}
          alt=""
          sizes="200px"
          priority="eager"
          className="h-28 md:h-44"
        />
        <IconButton
          icon={X}
          label={`Remove ${product.title}`}
          className="absolute end-0 top-0 text-muted"
          onClick={onRemove}
        />
      </div>
      <Link
        to={productPath(product.handle, variant.id)}
        dir="auto"
        className="mt-2 line-clamp-2 h-10 font-semibold hover:underline"
      >
        {product.title}
      </Link>
      {choices.length > 1 ? (
        <SelectField
          label={`Configuration of ${product.title}`}
          labelHidden
          value={variant.id}
          choices={choices.map(({ id, configuration }) => [id, configuration ?? "Standard"])}
          onChoose={(id) => onChoose(choices.find((each) => each.id === id) ?? variant)}
        />
      ) : (
        <p className="mt-1.5 flex min-h-12 items-center text-muted">{variant.configuration}</p>
      )}
    </th>
  )
}

/** One variant of each: the chosen one, or else the cheapest colour that can be bought. */
function configurationsOf({ variants }: Product, chosen: Variant): Variant[] {
  const preferred = [chosen, ...variants.filter(({ available }) => available), ...variants]
  const names = [...new Set(variants.map(({ configuration }) => configuration))]
  return names.flatMap((name) => preferred.find((each) => each.configuration === name) ?? [])
}
