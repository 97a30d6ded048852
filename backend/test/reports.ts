// What the runners report, in one shape.
import { writeFileSync } from "node:fs"
import path from "node:path"
import { stripVTControlCharacters } from "node:util"
import { packageRoot } from "#setup/places"

export interface Outcome {
  passed: number
  failures: string[]
  /** By file. */
  milliseconds: Record<string, number>
}

const ERROR_LINES = 6

function failure(name: string, error = "") {
  const lines = stripVTControlCharacters(error).split("\n").filter(Boolean)
  return [name, ...lines.slice(0, ERROR_LINES).map((line) => line.slice(0, 200))].join("\n    ")
}

/** Vitest's own JSON leaves out the time to import a file, which is when its data is made. */
export default class VitestReporter {
  onTestRunEnd(modules, unhandled) {
    const failures = unhandled.map(({ message, cause }) =>
      failure("Outside any test", cause?.message ?? message),
    )
    const outcome: Outcome = { passed: 0, failures, milliseconds: {} }
    for (const module of modules) {
      const file = path.relative(packageRoot, module.moduleId)
      const { collectDuration, duration } = module.diagnostic()
      outcome.milliseconds[file] = collectDuration + duration
      outcome.passed += [...module.children.allTests("passed")].length
      for (const { message } of module.errors()) outcome.failures.push(failure(file, message))
      for (const test of module.children.allTests("failed")) {
        const [{ message }] = test.result().errors
        outcome.failures.push(failure(`${file} › ${test.fullName}`, message))
      }
    }
    writeFileSync(process.env.TEST_REPORT!, JSON.stringify(outcome))
  }
}

function specsIn({ specs = [], suites = [] }) {
  return [...specs, ...suites.flatMap(specsIn)]
}

export function playwrightOutcome(report): Outcome {
  const outcome: Outcome = { passed: report.stats.expected, failures: [], milliseconds: {} }
  for (const { file, line, title, tests } of specsIn(report)) {
    const name = path.relative(packageRoot, path.join(report.config.rootDir, file))
    for (const { status, projectName, results } of tests) {
      const [{ duration = 0, errors = [] } = {}] = results
      outcome.milliseconds[name] = (outcome.milliseconds[name] ?? 0) + duration
      if (status !== "unexpected") continue
      outcome.failures.push(
        failure(`[${projectName}] ${name}:${line} › ${title}`, errors[0]?.message),
      )
    }
  }
  return outcome
}

export function slowest(milliseconds: Outcome["milliseconds"], count: number): string {
  return Object.entries(milliseconds)
    .sort(([, a], [, b]) => b - a)
    .slice(0, count)
    .map(([file, time]) => `${(time / 1000).toFixed(0).padStart(4)} s  ${file}`)
    .join("\n")
}
