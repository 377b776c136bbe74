import pl, { type TauModule } from '#tau';
import type { Operator } from '../../syntax/operators';
import { expectAtom, expectList } from '../errors';
import { indicatorsOf } from '../built-ins/indicators';
import type { CallContext, Runtime } from '../runtime';
import { atom, integer, Struct, struct, type Value } from '../terms/values';

/** Makes the module that `:- module(Name, Exports)` declares, or finds it if the file is being loaded again. */
export function declareModule(context: CallContext, name: Value, exports: Value): TauModule {
  const { tau } = context.runtime;
  const id = expectAtom(name);
  const known = tau.modules[id];
  if (known && !known.is_library) return known;
  const indicators = expectList(exports)
    .filter((item) => !(item instanceof Struct && item.id === 'op'))
    .flatMap((item) => indicatorsOf(context, item))
    .map((predicate) => `${predicate.name}/${predicate.arity}`);
  return new pl.type.Module(id, {}, indicators, { session: tau });
}

/** Lets the caller's module see what `module` exports. */
export function importModule({ namespace, runtime }: CallContext, module: TauModule): void {
  const importer = runtime.databaseOf(namespace).module;
  if (importer === module) return;
  // Tau keeps imports in a plain object, where `__proto__` would not be a key.
  Object.defineProperty(importer.modules, module.id, { value: module, enumerable: true, configurable: true });
  runtime.linker.unlinkAll();
}

export function defineOperators({ tau, notation }: Runtime, operators: readonly Operator[]): void {
  for (const { name, priority, type } of operators) {
    tau.run_directive(struct('op', [integer(priority), atom(type), atom(name)]));
  }
  if (operators.length > 0) notation.operatorsChanged();
}
