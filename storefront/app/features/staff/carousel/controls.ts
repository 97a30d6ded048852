export { CarouselTools } from "./carousel-tools"
