import { join, relative, sep } from 'node:path'
import ts from 'typescript'
import { root } from './workspace.mjs'

const { config } = ts.readConfigFile(join(root, 'tsconfig.base.json'), ts.sys.readFile)
const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, root)
const entryFile = (entry) => join(root, options.paths[entry][0])

/** A program in which each source file has been replaced by its declarations, without comments. */
function declarationProgram(files) {
  const emitting = {
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    removeComments: true,
  }
  const declarations = new Map()
  const keep = (_name, text, _mark, _onError, [source]) => declarations.set(source.fileName, text)
  ts.createProgram(files, { ...options, ...emitting }).emit(undefined, keep)
  const readFile = (path) => declarations.get(path) ?? ts.sys.readFile(path)
  return ts.createProgram(files, options, Object.assign(ts.createCompilerHost(options), { readFile }))
}

/** The folder name of the workspace package that declares a node. */
function packageOf(node) {
  const [parent, name, folder] = relative(root, node.getSourceFile().fileName).split(sep)
  return parent === 'packages' && folder === 'src' ? name : undefined
}

const statementOf = (node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node)
const isTopLevel = (node) => node.parent !== undefined && ts.isSourceFile(node.parent)
const byName = (one, other) => (one.name < other.name ? -1 : Number(one.name > other.name))

const textOf = (statement) =>
  statement
    .getText()
    .replace(/^(export )?(declare )?/, '')
    .replace(/import\("[^"]*"\)\./g, '')
    .replace(/^ *(private .*|#private;)\r?\n/gm, '')
    .replaceAll('\r', '')

/**
 * Gives a function from an entry, such as `@sumo/sumo/node`, to the signatures of its exports and then of the types
 * that those mention. A type that another package exports is left to that package's snapshot.
 */
export function exportDescriber(entries) {
  const program = declarationProgram(entries.map(entryFile))
  const checker = program.getTypeChecker()
  const resolve = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
  const exportsOf = (entry) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entryFile(entry))))
      .sort(byName)
  const statementsOf = (symbol) =>
    (symbol.declarations ?? []).map(statementOf).filter((node) => isTopLevel(node) && packageOf(node))
  const isAtHome = (entry) => (symbol) =>
    statementsOf(symbol).some((node) => packageOf(node) === entry.split('/')[1])
  const listed = new Set(entries.flatMap((entry) => exportsOf(entry).map(resolve).filter(isAtHome(entry))))

  return (entry) => {
    const exported = exportsOf(entry)
    const own = new Set(exported.map(resolve))
    const mentioned = new Set()
    const visit = (node) => {
      const found = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)
      const symbol = found && resolve(found)
      if (symbol && !own.has(symbol) && !listed.has(symbol)) mentioned.add(symbol)
      ts.forEachChild(node, visit)
    }
    for (const symbols of [own, mentioned]) for (const symbol of symbols) statementsOf(symbol).forEach(visit)

    const exportLines = exported.flatMap((symbol) => {
      const target = resolve(symbol)
      const renamed = target.name === symbol.name ? '' : `as ${symbol.name}: `
      return statementsOf(target).map((statement) => `export ${renamed}${textOf(statement)}`)
    })
    return [...exportLines, ...[...mentioned].sort(byName).flatMap(statementsOf).map(textOf)].join('\n')
  }
}
