interface ModuleGraph {
  getModuleInfo: (id: string) => { importers: string[] } | null
}

const FIRST_SCREEN = /\/app\/(root|routes\/home)\.tsx/

/** Whether the shell or the home page imports the module, directly or not, other than lazily. */
export function servesFirstScreen(id: string, graph: ModuleGraph): boolean {
  const reached = new Set([id])
  for (const module of reached) {
    if (FIRST_SCREEN.test(module)) return true
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) reached.add(importer)
  }
  return false
}
