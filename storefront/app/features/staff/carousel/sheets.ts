export { DeleteSheet } from "./delete-sheet"
export { SlidesSheet } from "./slides-sheet"
