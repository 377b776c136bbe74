// Declaring and asking what predicates and modules are like.
import { builtInOf } from '../../program/built-ins';
import { splitIndicator } from '../../syntax/term';
import { expectCallable, indicatorTerm, permissionError } from '../errors';
import { loadedFilesOf } from '../loading/loaded-files';
import { tryItems } from '../machine/attempts';
import { unqualified } from '../machine/call-goal';
import type { CallContext, Natives } from '../runtime';
import { copyTerm } from '../terms/convert';
import { atom, Cell, generalTerm, integer, list, struct, type Struct, type Value } from '../terms/values';
import { declaredItems } from './indicators';

function propertiesOf({ namespace, runtime }: CallContext, { id, args, indicator }: Struct): Value[] {
  const database = runtime.databaseOf(namespace);
  const own = database.find(id, args.length);
  if (!own) {
    const isBuiltIn = builtInOf(indicator, runtime.notation.dialect) !== undefined;
    return isBuiltIn ? ['defined', 'visible', 'static', 'built_in', 'system'].map(atom) : [];
  }
  const names = ['defined', 'visible', database.isDynamic(id, args.length) ? 'dynamic' : 'static'];
  if (runtime.linker.wrappers.has(own)) names.push('tabled');
  if (database.module.multifile_predicates[indicator]) names.push('multifile');
  return [...names.map(atom), struct('number_of_clauses', [integer(own.clauses.length)])];
}

function predicateProperty(context: CallContext, qualified: Value, property: Value): boolean {
  const { runtime } = context;
  const { term, namespace } = unqualified(qualified, context.namespace);
  const ownHeads = (): Struct[] =>
    Object.keys(runtime.databaseOf(namespace).module.rules)
      .map(splitIndicator)
      .map(({ name, arity }) => generalTerm(name, arity));
  const pairs = (term instanceof Cell ? ownHeads() : [expectCallable(term)]).flatMap((head) =>
    propertiesOf({ ...context, namespace }, head).map((found) => struct('-', [head, found])),
  );
  return unifyWithEach(context, struct('-', [term, property]), pairs);
}

function unifyWithEach({ machine }: CallContext, pattern: Value, candidates: readonly Value[]): boolean {
  const { bindings } = machine;
  const matching = candidates.filter((candidate) => bindings.probe(() => bindings.unify(pattern, candidate)));
  return tryItems(machine, matching, (candidate) => bindings.unify(pattern, candidate));
}

function moduleProperty(context: CallContext, name: Value, property: Value): boolean {
  const { runtime } = context;
  const files = [...loadedFilesOf(runtime).files];
  const pairs = runtime.programModules.flatMap((module) => {
    const exports =
      module.exports === 'all'
        ? []
        : module.exports.map(splitIndicator).map((each) => indicatorTerm(each.name, each.arity));
    // The name alone, since a program has no business knowing where its folder is.
    const names = files
      .filter(([, loaded]) => loaded.module === module)
      .map(([file]) => file.replace(/^.*[\\/]/, ''));
    return [
      struct('class', [atom('user')]),
      struct('exports', [list(exports)]),
      ...names.map((file) => struct('file', [atom(file)])),
    ].map((found) => struct('-', [atom(module.id), found]));
  });
  return unifyWithEach(context, struct('-', [name, property]), pairs);
}

function declareMeta(context: CallContext, specification: Value): boolean {
  const { runtime } = context;
  for (const { term, namespace } of declaredItems(context, specification)) {
    const head = expectCallable(copyTerm(term));
    runtime.databaseOf(namespace).module.meta_predicates[head.indicator] = head;
    runtime.linker.unlink(head.id, head.args.length);
  }
  return true;
}

export const PROPERTIES: Natives = {
  'predicate_property/2': predicateProperty,
  'module_property/2': moduleProperty,
  'current_module/1': (context, name) => {
    return unifyWithEach(
      context,
      name,
      context.runtime.programModules.map(({ id }) => atom(id)),
    );
  },
  // The loader handles the directive. Anywhere else there is no file to make a module of.
  'module/2': (_, name) => {
    throw permissionError('declare', 'module', name);
  },
  'meta_predicate/1': declareMeta,
};
