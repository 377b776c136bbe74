import type { TauModule } from '#tau';
import { AGGREGATE_MODULE } from './aggregate';
import { APPLY_MODULE } from './apply';
import { ASSOC_MODULE } from './assoc';
import { ERROR_MODULE } from './error';
import { GLOBAL_VARIABLES_MODULE } from './global-variables';
import { LIST_SETS_MODULE } from './list-sets';
import { LIST_SUMMARIES_MODULE } from './list-summaries';
import { LISTS_MODULE } from './lists';
import { ORDSETS_MODULE } from './ordsets';
import { PAIRS_MODULE } from './pairs';
import { RANDOM_MODULE } from './random';
import { READER_SETTINGS_MODULE } from './reader-settings';
import { RECORDED_MODULE } from './recorded';
import { RENDERING_MODULE } from './rendering';
import { SOLUTION_SEQUENCES_MODULE } from './solution-sequences';
import { TERMS_MODULE } from './terms';
import { TIMING_MODULE } from './timing';
import { YALL_MODULE } from './yall';

export const LIBRARY_MODULES: readonly TauModule[] = [
  AGGREGATE_MODULE,
  APPLY_MODULE,
  ASSOC_MODULE,
  ERROR_MODULE,
  GLOBAL_VARIABLES_MODULE,
  LIST_SETS_MODULE,
  LIST_SUMMARIES_MODULE,
  LISTS_MODULE,
  ORDSETS_MODULE,
  PAIRS_MODULE,
  RANDOM_MODULE,
  READER_SETTINGS_MODULE,
  RECORDED_MODULE,
  RENDERING_MODULE,
  SOLUTION_SEQUENCES_MODULE,
  TERMS_MODULE,
  TIMING_MODULE,
  YALL_MODULE,
];
