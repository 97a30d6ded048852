// What the runners' JSON reports say, in one shape.
import { stripVTControlCharacters } from "node:util"

export type Outcome = { passed: number; failures: string[] }

const ERROR_LINES = 6

function failure(name: string, error = "") {
  const lines = stripVTControlCharacters(error).split("\n").filter(Boolean)
  return [name, ...lines.slice(0, ERROR_LINES).map((line) => line.slice(0, 200))].join("\n    ")
}

export function vitestOutcome(report): Outcome {
  const failures = report.testResults.flatMap((file) =>
    file.assertionResults
      .filter(({ status }) => status === "failed")
      .map((test) => failure(`${file.name} › ${test.fullName}`, test.failureMessages[0])),
  )
  return { passed: report.numPassedTests, failures }
}

function specsIn({ specs = [], suites = [] }) {
  return [...specs, ...suites.flatMap(specsIn)]
}

export function playwrightOutcome(report): Outcome {
  const failures = specsIn(report).flatMap(({ file, line, title, tests }) =>
    tests
      .filter(({ status }) => status === "unexpected" || status === "flaky")
      .map(({ projectName, results }) =>
        failure(`[${projectName}] ${file}:${line} › ${title}`, results[0]?.errors[0]?.message),
      ),
  )
  return { passed: report.stats.expected, failures }
}
