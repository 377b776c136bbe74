import { put } from '../../streams';
import { defineModule } from '../define-module';

export const OUTPUT_MODULE = defineModule('turbo_output', {
  functions: {
    'write/*': ({ runtime: { tau, notation } }, ...terms) =>
      put(tau, tau.current_output, terms.map((term) => notation.write(term, {}, () => '_')).join('')),
  },
});
