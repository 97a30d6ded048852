export const ProductDialogs = (): null => null
