export { AddProductButton } from "./add-product-button"
export { CardControls, DetailControls } from "./product-controls"
export { ProductDialogs } from "./product-dialogs"
