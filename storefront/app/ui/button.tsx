import { clsx } from "clsx"
import type { LucideIcon } from "lucide-react"
import type { ComponentProps, ReactNode } from "react"
import { Link } from "react-router"

const VARIANTS = {
  primary: "bg-accent text-white hover:bg-accent-strong",
  soft: "bg-accent-soft text-accent-strong hover:bg-accent hover:text-white",
  secondary: "bg-surface text-ink hover:bg-line",
  outline: "border border-line bg-white text-ink hover:border-line-strong",
  ghost: "text-accent hover:bg-accent-soft",
  danger: "bg-danger text-white hover:opacity-90",
}

const SIZES = {
  compact: "min-h-11 px-2 text-sm",
  regular: "min-h-11 px-5 text-sm",
  large: "min-h-12 px-6 text-base",
}

interface Look {
  variant?: keyof typeof VARIANTS
  size?: keyof typeof SIZES
  className?: string
}

/** For an element that is neither a button nor a link within the site. */
export function buttonClass({ variant = "primary", size = "regular", className }: Look): string {
  return clsx(
    "inline-flex items-center justify-center gap-2 rounded-full text-center font-semibold transition-colors",
    "disabled:bg-surface disabled:text-muted aria-disabled:bg-surface aria-disabled:text-muted",
    VARIANTS[variant],
    SIZES[size],
    className,
  )
}

export type ButtonProps = ComponentProps<"button"> & Look

export function Button({ variant, size, className, ...props }: ButtonProps): ReactNode {
  return <button type="button" className={buttonClass({ variant, size, className })} {...props} />
}

type ButtonLinkProps = ComponentProps<typeof Link> & Look

export function ButtonLink({ variant, size, className, ...props }: ButtonLinkProps): ReactNode {
  return <Link prefetch="intent" className={buttonClass({ variant, size, className })} {...props} />
}

interface IconButtonProps extends ComponentProps<"button"> {
  icon: LucideIcon
  label: string
}

export function IconButton({ icon: Icon, label, className, ...props }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      className={clsx(
        "grid size-11 shrink-0 place-items-center rounded-full transition-colors enabled:hover:bg-surface disabled:opacity-40",
        className,
      )}
      {...props}
    >
      <Icon className="size-5" />
    </button>
  )
}
