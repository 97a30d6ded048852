export { FirstRun } from "./first-run/first-run"
